format: 2
clue: È una carta dei tarocchi
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Arcani maggiori, Tarocchi, Figure dei tarocchi]

familiar:
  - Matto
  - Morte
  - Sole
  - Luna
  - Diavolo
  - Appeso
  - Torre
  - Amanti
  - Imperatore

entries:
  - Innamorati
  - Bagatto
  - Mago
  - Papessa
  - Imperatrice
  - Papa
  - Carro
  - Giustizia
  - Eremita
  - Ruota della fortuna
  - Ruota
  - Forza
  - Temperanza
  - Stella
  - Giudizio
  - Mondo
