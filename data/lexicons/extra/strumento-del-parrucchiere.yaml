format: 3
clue: È uno strumento del parrucchiere
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Strumenti del parrucchiere, Attrezzi del parrucchiere, Lo usa il parrucchiere, Attrezzi del barbiere]

familiar:
  - forbici
  - pettine
  - spazzola
  - phon: {aliases: [asciugacapelli]}
  - piastra
  - rasoio
  - bigodino
  - specchio

entries:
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
  - tinta: {aliases: [tintura]}
  - gel
  - cera
  - schiuma
  - decolorante
