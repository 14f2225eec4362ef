format: 3
clue: È un personaggio di Bluey
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Bluey]

familiar:
  - Bluey
  - Bingo
  - Bandit
  - Chilli

entries:
  - Muffin
  - Socks
  - Stripe
  - Trixie
  - Chloe
  - Coco: {kind: personaggio}
  - Rusty
  - Mackenzie
  - Lucky
  - Judo
  - Honey
  - Indy
  - Snickers
  - Calypso
