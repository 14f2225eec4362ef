format: 2
clue: Si trova dal parrucchiere
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Attrezzi del parrucchiere, Strumenti del parrucchiere, Dal barbiere, Lo usa il parrucchiere]

familiar:
  - forbici
  - pettine
  - spazzola
  - phon
  - shampoo
  - specchio
  - piastra
  - lacca
  - tinta
  - rasoio
  - bigodini

entries:
  - balsamo
  - maschera
  - gel
  - cera
  - schiuma
  - lozione
  - olio
  - decolorante
  - arricciacapelli
  - ferro
  - diffusore
  - casco
  - macchinetta
  - tagliacapelli
  - lametta
  - pennello
  - ciotola
  - stagnola
  - spruzzino
  - molletta
  - forcina
  - pinza
  - elastico
  - retina
  - cuffia
  - mantella
  - asciugamano
  - guanti
  - lavatesta
  - poltrona
  - carrello
  - rivista
  - parrucca
  - extension
  - capelli
  - dopobarba
  - schiuma da barba
  - talco
  - scopa
  - cassa
  - cliente
