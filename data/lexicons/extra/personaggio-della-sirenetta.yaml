format: 3
clue: È un personaggio della Sirenetta
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi della Sirenetta]
within: [personaggio-disney]

familiar:
  - Ariel: {kind: personaggio}
  - Sebastian
  - Flounder
  - Ursula
  - Re Tritone
  - Eric: {kind: personaggio}

entries:
  - Scuttle
  - Flotsam
  - Jetsam
  - Max
  - Grimsby
  - Louis
  - Carlotta
  - Vanessa
  - Melody
  - Morgana: {kind: personaggio}
  - Aquata
  - Andrina
  - Arista
  - Attina
  - Adella
  - Alana
