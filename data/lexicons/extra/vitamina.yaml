format: 3
clue: È una vitamina
coverage: partial
theme: scienza
difficulty: hard
source: model-written
nouns: [vitamina]
inflect: none
wordings: [Vitamine, Nomi di vitamine, Tipi di vitamine]

familiar:
  - vitamina A
  - vitamina B
  - vitamina C
  - vitamina D
  - vitamina E
  - vitamina K
  - vitamina B12

entries:
  - A: {kind: altro}
  - B: {kind: altro}
  - C: {kind: altro}
  - D
  - E: {kind: altro}
  - K
  - vitamina B1
  - vitamina B2
  - vitamina B3
  - vitamina B5
  - vitamina B6
  - vitamina B7
  - vitamina B8
  - vitamina B9
  - vitamina D3
  - vitamina PP
  - vitamina H
  - retinolo
  - tiamina
  - riboflavina
  - niacina
  - acido pantotenico
  - piridossina
  - biotina
  - acido folico
  - folato
  - cobalamina
  - acido ascorbico
  - calciferolo
  - tocoferolo
  - fillochinone

disputed:
  - betacarotene
  - vitamina F
  - colina
