format: 3
clue: È una marca di intimo
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Marche di biancheria intima, Marche di calze e intimo, Marche di mutande]
within: [marca-di-vestiti]

familiar:
  - Intimissimi
  - Tezenis
  - Calzedonia
  - Yamamay: {kind: marca}
  - Calvin Klein: {kind: marca}
  - Victoria's Secret
  - Golden Lady

entries:
  - Goldenpoint
  - La Perla: {kind: marca}
  - Triumph
  - Lovable
  - Sloggi
  - Playtex
  - Wonderbra: {kind: marca}
  - Infiore
  - Lormar
  - Cotonella
  - Pompea: {kind: marca}
  - Liabel
  - Cagi
  - Ragno: {kind: marca}
  - Navigare
  - Omsa
  - Sisi: {kind: marca}
  - Filodoro
  - Gallo: {kind: marca}
  - Oysho
  - Armani: {kind: marca}
  - Tommy Hilfiger
  - Fila
