format: 3
clue: È una marca di detersivi
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Detersivi, Marche di prodotti per la pulizia, Nomi di detersivi]
within: [marca]

familiar:
  - Dash
  - Dixan
  - Svelto
  - Chanteclair
  - Ace
  - Omino Bianco
  - Nelsen
  - Mastro Lindo
  - Finish
  - Perlana
  - Coccolino

entries:
  - Lenor
  - Vernel
  - Fabuloso
  - Felce Azzurra: {kind: marca}
  - Bio Presto
  - Sole: {kind: marca}
  - Ava: {kind: marca}
  - Bolt
  - General
  - Ariel: {kind: marca}
  - Persil
  - Omo
  - Spuma di Sciampagna
  - Soflan
  - Winni's
  - Dual Power
  - Fairy
  - Pril
  - Last
  - Cif
  - Vim
  - Aiax
  - Viakal
  - Vetril
  - Glassex
  - Lysoform
  - Amuchina
  - Napisan
  - Vanish
  - Smac
  - Rio: {kind: marca}
  - Pronto
  - Emulsio
  - Spic & Span
  - Cillit Bang
  - WC Net
  - Anitra WC
  - Calgon
  - Swiffer
  - Quasar: {kind: marca}
  - Fornet
  - Scala: {kind: marca}
  - Dreft
  - Woolite
  - Sanytol
  - Domestos
  - Lysol
  - Nuncas
  - Mister Muscolo
  - Merito
  - Deox
  - Dexal
  - Formil
  - Frosch
  - Tide
