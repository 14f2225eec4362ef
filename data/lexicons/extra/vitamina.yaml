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
  - vitamina A: {aliases: [A]}
  - vitamina B: {aliases: [B]}
  - vitamina C: {aliases: [C]}
  - vitamina D: {aliases: [D]}
  - vitamina E: {aliases: [E]}
  - vitamina K: {aliases: [K]}
  - vitamina B12: {aliases: [B12]}

entries:
  - vitamina B1: {aliases: [B1]}
  - vitamina B2: {aliases: [B2]}
  - vitamina B3: {aliases: [B3]}
  - vitamina B5: {aliases: [B5]}
  - vitamina B6: {aliases: [B6]}
  - vitamina B7: {aliases: [B7]}
  - vitamina B8: {aliases: [B8]}
  - vitamina B9: {aliases: [B9]}
  - vitamina D3: {aliases: [D3]}
  - vitamina PP: {aliases: [PP]}
  - vitamina H: {aliases: [H]}
  - retinolo
  - tiamina
  - riboflavina
  - niacina
  - acido pantotenico
  - piridossina
  - biotina
  - acido folico: {aliases: [folato]}
  - cobalamina
  - acido ascorbico
  - calciferolo: {aliases: [colecalciferolo]}
  - tocoferolo
  - fillochinone

disputed:
  - betacarotene
  - vitamina F
  - colina
