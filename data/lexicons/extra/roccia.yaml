format: 3
clue: È un tipo di roccia
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Rocce, Nomi di rocce]
within: [cosa]

familiar:
  - granito
  - marmo
  - basalto
  - calcare
  - tufo
  - pomice
  - ardesia
  - arenaria
  - ossidiana

entries:
  - travertino
  - porfido
  - gneiss
  - scisto
  - dolomia
  - argilla
  - gesso
  - selce
  - marna
  - conglomerato
  - breccia
  - quarzite
  - diorite
  - gabbro
  - trachite
  - andesite
  - riolite
  - peperino
  - serpentinite
  - alabastro
  - salgemma
  - sedimentaria
  - magmatica
  - metamorfica
  - vulcanica
  - lavica
