format: 3
clue: È un cinepanettone
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Cinepanettoni, Titoli di cinepanettoni]
within: [film]

familiar:
  - Vacanze di Natale
  - Natale sul Nilo
  - Natale in India
  - Natale a Miami
  - Natale a New York
  - Natale in crociera
  - Natale a Rio
  - Merry Christmas

entries:
  - Vacanze di Natale '90
  - Vacanze di Natale '91
  - Vacanze di Natale '95
  - Vacanze di Natale 2000
  - Vacanze di Natale a Cortina
  - Christmas in Love
  - Natale a Beverly Hills
  - Natale in Sudafrica
  - Natale col boss
  - Natale a Londra
  - Un Natale stupefacente
  - Un Natale al Sud
  - Natale da chef
  - Natale a 5 stelle
  - Vacanze ai Caraibi
  - In vacanza su Marte
  - Super vacanze di Natale
  - Vacanze in America
  - S.P.Q.R.
  - A spasso nel tempo
  - Paparazzi
  - Tifosi
  - Body Guards
  - Anni 90
  - Colpi di fulmine
  - Colpi di fortuna
  - Amici come prima
  - Poveri ma ricchi
  - Olé
  - Cortina Express

disputed:
  - Yuppies
  - Matrimonio alle Bahamas
  - Matrimonio a Parigi
