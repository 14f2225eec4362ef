format: 3
clue: È liquido
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Liquidi, Sostanze liquide, Cose che si versano]
within: [cosa]

familiar:
  - acqua
  - latte
  - olio
  - vino: {kind: altro}
  - succo
  - benzina
  - sangue
  - aceto
  - caffè
  - birra: {kind: altro}
  - shampoo: {kind: altro}

entries:
  - tè
  - tisana: {kind: altro}
  - aranciata: {kind: altro}
  - limonata: {kind: altro}
  - Coca-Cola
  - spremuta: {kind: altro}
  - frullato: {kind: altro}
  - liquore: {kind: altro}
  - grappa
  - spumante: {kind: altro}
  - sciroppo
  - brodo: {kind: altro}
  - minestra: {kind: altro}
  - sugo
  - salsa di soia: {kind: altro}
  - panna
  - miele
  - albume
  - pioggia
  - rugiada
  - mare
  - lacrima
  - sudore
  - saliva
  - pipì
  - linfa
  - veleno
  - lava
  - mercurio
  - petrolio
  - gasolio
  - antigelo
  - alcol
  - acetone
  - acido
  - ammoniaca
  - candeggina
  - detersivo
  - ammorbidente
  - sapone
  - bagnoschiuma
  - collutorio
  - collirio
  - profumo
  - disinfettante
  - smalto
  - inchiostro
  - vernice
  - colla
  - bibita: {kind: altro}
  - cherosene
  - urina
