format: 3
clue: È un pittore impressionista
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Pittori impressionisti, Impressionisti, Artisti dell'impressionismo]
within: [pittore]

familiar:
  - Claude Monet
  - Pierre-Auguste Renoir
  - Edgar Degas
  - Édouard Manet
  - Paul Cézanne
  - Camille Pissarro

entries:
  - Alfred Sisley
  - Berthe Morisot
  - Mary Cassatt
  - Gustave Caillebotte
  - Frédéric Bazille
  - Armand Guillaumin
  - Eva Gonzalès
  - Gonzalès: {kind: altro}
  - Marie Bracquemond
  - Federico Zandomeneghi
  - Giuseppe De Nittis
  - Joaquín Sorolla
  - Max Liebermann
  - Childe Hassam

disputed:
  - Vincent van Gogh
  - Paul Gauguin
  - Henri de Toulouse-Lautrec
  - Georges Seurat
  - Paul Signac
  - Giovanni Boldini
  - Eugène Boudin
