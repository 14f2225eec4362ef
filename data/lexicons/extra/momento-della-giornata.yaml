format: 2
clue: È un momento della giornata
coverage: partial
theme: parole
difficulty: hard
source: model-written
wordings: [Parti del giorno, Fasi della giornata, Parti della giornata, Fasi del giorno]

familiar:
  - mattina
  - pomeriggio
  - sera
  - notte
  - alba
  - tramonto
  - mezzogiorno
  - mezzanotte

entries:
  - mattino
  - aurora
  - crepuscolo
  - imbrunire
  - vespro
  - mattinata
  - serata
  - nottata
  - notte fonda
  - dì
  - risveglio
  - colazione
  - pranzo
  - merenda
  - aperitivo
  - cena
  - dopopranzo
  - dopocena
  - siesta
  - pausa
  - ricreazione
  - ora di punta
  - giorno
  - meriggio
