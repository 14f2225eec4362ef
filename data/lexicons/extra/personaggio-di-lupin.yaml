format: 3
clue: È un personaggio di Lupin III
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Lupin III, Personaggi del cartone Lupin]

familiar:
  - Lupin: {kind: personaggio}
  - Jigen
  - Goemon
  - Fujiko
  - Zenigata

entries:
  - Zazà
  - Rebecca
  - Clarisse
  - Conte di Cagliostro
