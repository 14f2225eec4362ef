format: 3
clue: È una nazione dell'America centrale
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Stati dell'America centrale, Paesi del Centro America, Nazioni centroamericane, Stati del Centroamerica]

familiar:
  - Panama
  - Costa Rica
  - Guatemala
  - Honduras
  - Nicaragua
  - El Salvador
  - Cuba

entries:
  - Belize
  - Giamaica: {kind: nazione}
  - Haiti
  - Repubblica Dominicana
  - Santo Domingo
  - Bahamas: {kind: nazione}
  - Barbados
  - Dominica
  - Grenada
  - Santa Lucia: {kind: nazione}
  - Antigua e Barbuda: {kind: nazione}
  - Saint Kitts e Nevis: {kind: nazione}
  - Saint Vincent e Grenadine
  - Trinidad e Tobago

disputed:
  - Messico
  - Porto Rico: {kind: nazione}
