format: 3
clue: È una canzone di Laura Pausini
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani di Laura Pausini, Successi di Laura Pausini, Canzoni della Pausini]
within: [canzone]

familiar:
  - La solitudine
  - Strani amori
  - Tra te e il mare
  - Resta in ascolto
  - Invece no

entries:
  - Non c'è
  - Incancellabile
  - E ritorno da te
  - Vivimi
  - Io canto
  - Primavera in anticipo
  - Benvenuto: {kind: titolo}
  - Simili
  - Io sì
  - Un'emergenza d'amore
  - In assenza di te
  - Le cose che vivi
  - Gente
  - Come se non fosse stato mai amore
  - Ascolta il tuo cuore
  - Lato destro del cuore
  - Limpido
  - Non è detto
  - Surrender
  - Scatola
