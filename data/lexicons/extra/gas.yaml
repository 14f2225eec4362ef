format: 3
clue: È un gas
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Tipi di gas, Sostanze gassose, Nomi di gas]

familiar:
  - ossigeno
  - idrogeno
  - elio
  - azoto
  - metano
  - anidride carbonica
  - neon: {kind: sostanza}
  - GPL
  - ozono

entries:
  - biossido di carbonio
  - CO2
  - argon
  - kripton
  - xeno: {kind: sostanza}
  - radon
  - cloro
  - fluoro
  - propano
  - butano
  - etano
  - etilene
  - acetilene
  - ammoniaca
  - monossido di carbonio
  - anidride solforosa
  - acido solfidrico
  - protossido di azoto
  - biossido di azoto
  - freon
  - vapore acqueo
  - vapore
  - aria
  - biogas
  - gas naturale
  - grisù
  - fosgene
  - gas nervino
  - nervino
  - sarin
  - lacrimogeno
  - iprite

disputed:
  - fumo
  - smog
  - gas serra
  - gas di scarico
