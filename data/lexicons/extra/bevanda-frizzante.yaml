format: 3
clue: È una bevanda frizzante
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Bevande frizzanti, Bevande con le bollicine]
within: [bevanda]
includes: [bibita-gassata]

familiar:
  - Coca-Cola
  - aranciata
  - acqua frizzante
  - gassosa
  - chinotto
  - spumante

entries:
  - birra
  - prosecco
  - champagne
  - lambrusco
  - moscato
  - Franciacorta
  - brachetto
  - sidro
  - spritz
  - gin tonic
  - Bellini
  - Hugo
  - radler
