format: 3
clue: È un animale australiano
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Animali dell'Australia, Animali che vivono in Australia, Fauna australiana]
within: [animale]

familiar:
  - canguro
  - koala
  - ornitorinco
  - dingo
  - emù
  - diavolo della Tasmania
  - vombato
  - coccodrillo: {kind: animale}

entries:
  - echidna
  - wallaby
  - quokka
  - casuario
  - kookaburra
  - cacatua
  - cocorita
  - calopsitta
  - uccello lira
  - cigno nero
  - petauro
  - possum
  - opossum
  - bandicoot
  - bilby
  - numbat
  - quoll
  - tilacino
  - taipan
  - clamidosauro
  - diavolo spinoso
  - drago barbuto
  - varano
  - pitone
  - serpente
  - ragno
  - squalo
  - cubomedusa
  - dugongo
  - volpe volante
  - wallaroo
  - cusco
  - bettongia
  - potoroo
  - talpa marsupiale
  - topo marsupiale
  - canguro rosso
  - lorichetto
  - rosella
  - pappagallo
  - diamante mandarino
  - diamante di Gould
  - uccello giardiniere
  - gazza australiana
  - pinguino
  - pellicano
  - ibis
  - serpente bruno
  - serpente tigre
  - serpente marino
  - vipera della morte
  - scinco
  - geco
  - tartaruga marina
  - squalo bianco
  - pesce pietra
  - pesce pagliaccio
  - barramundi
  - medusa
