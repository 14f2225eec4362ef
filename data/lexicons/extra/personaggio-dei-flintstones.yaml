format: 3
clue: È un personaggio dei Flintstones
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi dei Flintstones, Personaggi degli Antenati]
within: [personaggio-dei-cartoni]

familiar:
  - Fred
  - Wilma
  - Barney
  - Betty
  - Dino
  - Ciottolina
  - Bamm-Bamm

entries:
  - Pebbles
  - Signor Slate
  - Gazoo
  - Hoppy
