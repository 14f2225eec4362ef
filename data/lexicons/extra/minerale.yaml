format: 3
clue: È un minerale
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Tipi di minerali, Nomi di minerali]
within: [cosa]

familiar:
  - quarzo
  - pirite
  - diamante
  - ametista
  - talco: {kind: altro}
  - grafite
  - zolfo
  - salgemma
  - gesso

entries:
  - calcite
  - aragonite
  - dolomite
  - fluorite
  - magnetite
  - ematite
  - malachite
  - azzurrite
  - bauxite
  - galena
  - blenda
  - cinabro
  - mica
  - feldspato
  - ortoclasio
  - olivina: {kind: pietra}
  - apatite
  - barite
  - berillo
  - corindone
  - topazio
  - tormalina
  - granato
  - zircone
  - opale
  - agata
  - onice
  - giada
  - turchese
  - rubino
  - zaffiro
  - smeraldo
  - acquamarina
  - amianto
  - oro
  - argento
  - rame
  - ferro

disputed:
  - calcio
  - magnesio
  - potassio
  - sodio
  - zinco
  - fosforo
  - sale
