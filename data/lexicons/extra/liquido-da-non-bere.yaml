format: 3
clue: È un liquido che non si beve
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Liquidi che non si bevono, Liquidi non potabili, Liquidi da non bere]

familiar:
  - benzina
  - detersivo
  - shampoo
  - candeggina
  - profumo
  - inchiostro
  - vernice
  - acqua di mare
  - petrolio
  - sapone liquido

entries:
  - gasolio
  - cherosene
  - olio motore
  - antigelo
  - lavavetri
  - lubrificante
  - ammoniaca
  - ammorbidente
  - anticalcare
  - sgrassatore
  - detergente
  - disinfettante
  - acqua ossigenata
  - alcol denaturato
  - acetone
  - acquaragia
  - trementina
  - solvente
  - diluente
  - acido
  - acido muriatico
  - cloroformio
  - mercurio
  - lava
  - colla
  - smalto
  - tintura
  - bagnoschiuma
  - balsamo
  - collutorio
  - collirio
  - veleno
  - insetticida
  - urina
  - sudore
  - sangue

disputed:
  - olio
  - aceto
