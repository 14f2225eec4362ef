format: 3
clue: È un paese del G7
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Stati del G7, Membri del G7, Nazioni del G7]
within: [nazione]

familiar:
  - Italia: {kind: nazione}
  - Francia: {kind: nazione}
  - Germania: {kind: nazione}
  - Stati Uniti
  - Regno Unito
  - Giappone
  - Canada

entries:
  - Gran Bretagna
  - Inghilterra

wrong:
  - Cina
  - Spagna: {kind: nazione}
