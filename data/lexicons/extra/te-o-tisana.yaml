format: 3
clue: È un tè o una tisana
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Tè e tisane, Tè e infusi, Tipi di tè e tisane]

familiar:
  - tè verde
  - tè nero
  - camomilla: {kind: bevanda}
  - al limone
  - alla pesca
  - tè bianco
  - alla menta
  - finocchio
  - Earl Grey
  - matcha

entries:
  - tè rosso
  - rooibos: {kind: bevanda}
  - oolong
  - pu-erh
  - Darjeeling
  - Ceylon
  - Assam
  - English breakfast
  - sencha
  - bancha
  - gunpowder
  - lapsang souchong
  - chai
  - al gelsomino
  - al bergamotto
  - deteinato
  - tè freddo
  - bubble tea
  - mate: {kind: bevanda}
  - karkadè
  - malva
  - melissa
  - tiglio
  - valeriana
  - verbena
  - passiflora: {kind: altro}
  - biancospino
  - zenzero
  - cannella
  - liquirizia
  - anice: {kind: bevanda}
  - frutti di bosco
  - frutti rossi
  - rosa canina
  - ortica
  - tarassaco
  - salvia
  - lavanda
  - curcuma
  - vaniglia
  - arancia
  - digestiva
  - drenante
  - rilassante
  - tè giallo
  - tè blu
  - gyokuro
  - genmaicha
  - hojicha
  - kukicha
  - kombucha
  - honeybush
  - ibisco
  - sambuco
  - eucalipto
  - timo
  - rosmarino
  - alloro
  - betulla
  - carciofo
  - senna
  - achillea
  - calendula
  - luppolo
  - citronella
