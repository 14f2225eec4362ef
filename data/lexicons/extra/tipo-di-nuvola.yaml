format: 3
clue: È un tipo di nuvola
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Tipi di nubi, Nomi delle nuvole, Nuvole]

familiar:
  - cirro
  - cumulo
  - strato
  - nembo
  - cumulonembo

entries:
  - cirrocumulo
  - cirrostrato
  - altocumulo
  - altostrato
  - stratocumulo
  - nembostrato
  - lenticolare
  - mammatus
  - nottilucente

disputed:
  - pecorella: {kind: altro}
  - nebbia
