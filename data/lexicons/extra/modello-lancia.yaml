format: 3
clue: È un modello della Lancia
coverage: common
theme: oggetti
difficulty: hard
source: model-written
wordings: [Auto della Lancia, Macchine Lancia]
within: [modello-di-auto]

familiar:
  - Ypsilon: {kind: altro}
  - Delta: {kind: altro}
  - Musa: {kind: altro}
  - Thema
  - Fulvia
  - Stratos: {kind: altro}

entries:
  - "Y"
  - Y10: {kind: altro}
  - Lybra: {kind: altro}
  - Dedra: {kind: altro}
  - Prisma
  - Kappa: {kind: altro}
  - Thesis: {kind: altro}
  - Phedra: {kind: altro}
  - Zeta
  - Voyager
  - Beta: {kind: altro}
  - Gamma
  - Trevi
  - Montecarlo
  - "037"
  - Flavia
  - Flaminia
  - Aurelia
  - Appia
  - Ardea
  - Aprilia
  - Augusta
  - Artena
  - Astura
  - Lambda: {kind: altro}
  - Delta Integrale: {kind: altro}
