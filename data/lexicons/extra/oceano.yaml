format: 3
clue: È un oceano
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Oceani del mondo, Oceani della Terra, Nomi di oceani]

familiar:
  - Atlantico
  - Pacifico
  - Indiano

entries:
  - Oceano Atlantico
  - Oceano Pacifico
  - Oceano Indiano
  - Artico
  - Oceano Artico
  - Oceano Glaciale Artico
  - Antartico
  - Oceano Australe
  - Oceano Meridionale

disputed:
  - Tetide: {kind: altro}
  - Pantalassa

wrong:
  - Mediterraneo
  - Mar Rosso
