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
  - cobalto: {aliases: [blu cobalto]}

entries:
  - oltremare: {aliases: [blu oltremare]}
  - blu marino
  - navy: {aliases: [blu navy]}
  - blu di Prussia
  - blu reale: {aliases: [blu royal]}
  - ciano
  - ceruleo
  - zaffiro
  - acquamarina
  - carta da zucchero
  - avio: {aliases: [blu aviazione]}
  - petrolio: {aliases: [blu petrolio]}
  - pervinca
  - fiordaliso
  - turchino
  - bluette
  - denim: {aliases: [blu jeans]}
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
