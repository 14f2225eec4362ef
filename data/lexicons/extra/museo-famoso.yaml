format: 3
clue: È un museo famoso
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Musei, Musei del mondo, Nomi di musei]

familiar:
  - Louvre
  - Uffizi
  - Musei Vaticani
  - British Museum
  - Museo Egizio
  - Prado

entries:
  - Ermitage: {kind: monumento}
  - MoMA
  - Metropolitan
  - Guggenheim: {kind: monumento}
  - Museo d'Orsay
  - Orsay: {kind: altro}
  - Centre Pompidou
  - National Gallery
  - Tate Modern
  - Tate
  - Rijksmuseum
  - Van Gogh Museum
  - Reina Sofía
  - Pinacoteca di Brera
  - Galleria Borghese
  - Musei Capitolini
  - Capodimonte
  - MANN
  - MAXXI
  - MUSE: {kind: altro}
  - MART
  - Galleria dell'Accademia
  - Bargello
  - Palazzo Pitti: {kind: monumento}
  - Museo del Cinema
  - Museo della Scienza e della Tecnologia
  - Madame Tussauds
  - Smithsonian
  - Pergamon
  - Museo dell'Acropoli
  - Museo del Cairo
  - Getty
  - Victoria and Albert
  - Albertina
  - Belvedere: {kind: monumento}
  - Museo di Storia Naturale
  - Museo Ferrari
  - Museo Picasso
  - Casa di Anna Frank
  - Brera
  - Whitney
