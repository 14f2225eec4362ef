format: 2
clue: Porta sfortuna
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Porta male, Cose che portano sfiga, Porta iella]

familiar:
  - gatto nero
  - specchio rotto
  - passare sotto una scala
  - sale rovesciato
  - venerdì 17
  - ombrello aperto in casa
  - diciassette

entries:
  - tredici
  - venerdì 13
  - tredici a tavola
  - olio versato
  - cappello sul letto
  - viola
  - pane capovolto
  - posate incrociate
  - brindare con l'acqua
  - carro funebre
  - civetta
  - corvo
  - gufo
  - malocchio
  - iettatore
  - auguri in anticipo
  - scopa sui piedi
  - scarpe sul tavolo
  - vedere la sposa prima delle nozze
  - regalare coltelli
  - regalare fazzoletti
  - regalare perle
  - piume di pavone
  - scendere dal letto col piede sinistro
  - scala
  - sale
  - specchio
  - ombrello
  - maledizione
  - fattura: {kind: altro}
  - opale
