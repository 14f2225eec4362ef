format: 3
clue: È un'emozione di Inside Out
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Le emozioni del film Inside Out, Emozioni di Riley]

familiar:
  - Gioia
  - Tristezza
  - Rabbia
  - Paura
  - Disgusto
  - Ansia

entries:
  - Invidia
  - Imbarazzo
  - Noia
  - Ennui: {kind: altro}
  - Nostalgia

disputed:
  - Felicità: {kind: altro}
  - Vergogna
  - Bing Bong
