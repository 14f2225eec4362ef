format: 3
clue: È uno strumento del parrucchiere
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Strumenti del parrucchiere, Attrezzi del parrucchiere, Lo usa il parrucchiere, Attrezzi del barbiere, Ferri del parrucchiere]

familiar:
  - forbici
  - pettine
  - spazzola
  - phon
  - piastra
  - rasoio
  - bigodino
  - specchio

entries:
  - asciugacapelli: {kind: altro}
  - arricciacapelli
  - ferro
  - diffusore
  - casco
  - macchinetta
  - tagliacapelli
  - regolabarba
  - sfoltitrice
  - lametta
  - pennello
  - ciotola
  - stagnola
  - spruzzino
  - molletta
  - mollettone
  - beccuccio
  - fermaglio
  - forcina
  - pinza
  - elastico
  - retina
  - cuffia
  - mantella
  - asciugamano
  - guanto
  - lavatesta
  - poltrona
  - shampoo
  - balsamo
  - lacca
  - tinta
  - tintura: {kind: altro}
  - gel
  - cera
  - schiuma
  - decolorante
