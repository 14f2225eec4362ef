format: 3
clue: È una nazione del Sud America
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Stati del Sud America, Paesi sudamericani, Stati dell'America meridionale, Paesi del Sudamerica]

familiar:
  - Brasile
  - Argentina: {kind: nazione}
  - Cile
  - Perù
  - Colombia
  - Venezuela
  - Uruguay
  - Paraguay
  - Bolivia
  - Ecuador

entries:
  - Guyana
  - Suriname: {kind: nazione}

disputed:
  - Guyana francese
  - Trinidad e Tobago
  - Panama
  - Falkland

wrong:
  - Messico
  - Cuba
