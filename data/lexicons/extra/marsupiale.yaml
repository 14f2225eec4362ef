format: 3
clue: È un marsupiale
coverage: common
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Animali con il marsupio, Tipi di marsupiali]
within: [animale]

familiar:
  - canguro
  - koala
  - opossum
  - vombato
  - diavolo della Tasmania

entries:
  - wallaby
  - quokka
  - petauro
  - bandicoot
  - bilby
  - numbat
  - quoll
  - tilacino
  - cusco
  - possum
  - talpa marsupiale
  - topo marsupiale
  - wallaroo
  - canguro rosso
  - canguro grigio
  - canguro arboricolo
  - bettongia
  - potoroo
  - dasiuro
  - tricosuro

disputed:
  - echidna
  - cavalluccio marino

wrong:
  - ornitorinco
  - panda: {kind: mammifero}
  - bradipo
