format: 3
clue: È una sfumatura di blu
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
nouns: [blu, colore]
wordings: [Sfumature di blu, Tonalità di blu, Gradazioni di blu]
within: [colore]

familiar:
  - azzurro
  - celeste
  - turchese
  - blu notte
  - blu elettrico
  - indaco
  - cobalto

entries:
  - blu cobalto: {kind: altro}
  - oltremare
  - blu oltremare: {kind: altro}
  - blu marino
  - navy
  - blu di Prussia
  - blu reale
  - ciano
  - ceruleo
  - zaffiro
  - acquamarina
  - carta da zucchero
  - avio
  - blu aviazione: {kind: altro}
  - petrolio
  - blu petrolio: {kind: altro}
  - pervinca
  - fiordaliso
  - turchino
  - bluette
  - denim
  - blu jeans: {kind: altro}
  - blu cielo
  - blu pavone
  - blu Klein
  - Tiffany
  - ottanio
  - lapislazzuli
  - blu acciaio
  - blu polvere
  - blu scuro
  - blu chiaro

disputed:
  - ghiaccio
  - lavanda
  - verde acqua
