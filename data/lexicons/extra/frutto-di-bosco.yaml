format: 3
clue: È un frutto di bosco
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Tipi di frutti di bosco, Piccoli frutti, Frutti del sottobosco]
within: [frutto]

familiar:
  - mirtillo: {kind: frutto}
  - lampone: {kind: frutto}
  - mora: {kind: frutto}
  - ribes: {kind: frutto}
  - fragolina di bosco
  - fragola: {kind: frutto}

entries:
  - uva spina
  - mirtillo rosso: {kind: frutto}
  - ribes nero: {kind: frutto}
  - ribes rosso: {kind: frutto}
  - mora di gelso
  - sambuco: {kind: frutto}
  - corbezzolo: {kind: frutto}
  - corniola: {kind: frutto}
  - ribes bianco
  - mirtillo nero
  - camemoro

disputed:
  - ciliegia: {kind: frutto}
  - amarena: {kind: frutto}
  - bacca
  - mirto
  - ginepro
  - rosa canina
  - prugnolo
  - goji: {kind: frutto}
  - alchechengi
  - castagna
  - aronia
  - sorba
