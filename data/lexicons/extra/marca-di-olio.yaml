format: 3
clue: È una marca di olio
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Marche di olio d'oliva, Marchi di olio]
within: [marca]

familiar:
  - Monini
  - Carapelli
  - Bertolli
  - Cuore: {kind: marca}
  - Dante: {kind: marca}
  - Sasso: {kind: marca}
  - Carli
  - Farchioni

entries:
  - De Cecco
  - Filippo Berio
  - Sagra: {kind: marca}
  - Costa d'Oro: {kind: marca}
  - De Santis: {kind: marca}
  - Pietro Coricelli
  - Zucchi: {kind: marca}
  - Colavita
  - Pantaleo
  - Cirio
  - Friol
  - Topazio: {kind: marca}
  - Olitalia
  - San Giorgio: {kind: marca}
  - Rocchi
  - Barbera
