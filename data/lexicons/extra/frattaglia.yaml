format: 3
clue: È una frattaglia
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Interiora, Quinto quarto, Interiora che si mangiano]
within: [cibo]

familiar:
  - fegato
  - trippa
  - cuore
  - cervello
  - rognone
  - lingua

entries:
  - cervella
  - reni
  - milza: {kind: carne}
  - polmone
  - animelle
  - lampredotto
  - pajata
  - coratella
  - budella
  - intestino
  - stomaco
  - durelli
  - ventriglio
  - fegatini
  - rigaglie
  - creste
  - midollo
  - coda
  - testina
  - nervetti
  - piedini
  - granelli
  - sangue
