format: 3
clue: È un tipo di ragno
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Ragni, Specie di ragni]
within: [animale]

familiar:
  - tarantola
  - vedova nera
  - ragno violino
  - ragno crociato

entries:
  - migale
  - malmignatta
  - ragno lupo
  - ragno saltatore
  - ragno vespa
  - ragno granchio
  - ragno delle banane
  - ragno ballerino
  - folco
  - ragno palombaro
  - ragno pavone
  - ragno botola
  - tegenaria
  - ragno golia
  - ragno eremita

disputed:
  - opilione
  - ragno cammello
  - ragno rosso
