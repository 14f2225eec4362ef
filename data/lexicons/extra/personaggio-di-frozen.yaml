format: 3
clue: È un personaggio di Frozen
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Frozen, Chi c'è in Frozen]
within: [personaggio-disney]

familiar:
  - Elsa
  - Anna
  - Olaf
  - Kristoff
  - Sven
  - Hans: {kind: personaggio}

entries:
  - Duca di Weselton
  - Oaken
  - Granpapà
  - Bulda
  - Marshmallow
  - Re Agnarr
  - Agnarr
  - Regina Iduna
  - Iduna
  - Bruni
  - Mattias
  - Yelana
  - Honeymaren
  - Ryder
  - Nokk
  - Re Runeard
  - troll
