format: 3
clue: È un DJ famoso
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [DJ, Disc jockey, Deejay famosi]
within: [personaggio-famoso]

familiar:
  - David Guetta
  - Bob Sinclar
  - Avicii
  - Gigi D'Agostino
  - Gabry Ponte
  - Martin Garrix
  - Calvin Harris

entries:
  - Tiësto
  - Armin van Buuren
  - Steve Aoki
  - Skrillex
  - Marshmello
  - Alan Walker
  - Kygo
  - Afrojack
  - Hardwell
  - Deadmau5
  - Diplo
  - DJ Snake
  - Carl Cox
  - Fatboy Slim
  - Daft Punk
  - Swedish House Mafia
  - Robin Schulz
  - Peggy Gou
  - Benny Benassi
  - Albertino
  - Linus
  - Fargetta
  - Molella
  - Prezioso
  - Claudio Coccoluto
  - Joseph Capriati
  - Marco Carola
  - Meduza
  - Robert Miles
  - DJ Francesco
