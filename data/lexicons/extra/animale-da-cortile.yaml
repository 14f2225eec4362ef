format: 3
clue: È un animale da cortile  # ok: letters
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Animali da cortile, Animali dell'aia, Animali di bassa corte]
within: [animale]

familiar:
  - gallina
  - gallo
  - oca
  - anatra
  - coniglio
  - tacchino
  - pulcino
  - faraona

entries:
  - pollo
  - papera
  - papero
  - chioccia
  - cappone
  - galletto
  - pollastro
  - anatroccolo
  - piccione
  - colomba
  - pavone
  - quaglia
  - fagiano
  - germano reale

disputed:
  - maiale
  - cane
  - gatto
  - capra
  - pecora
  - cigno
  - porcellino d'India
  - asino
