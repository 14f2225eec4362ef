format: 3
clue: È un solido geometrico
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Figure solide, Solidi, Figure tridimensionali, Forme a tre dimensioni, Figure geometriche solide]
within: [forma-geometrica]

familiar:
  - cubo
  - sfera
  - cilindro
  - cono
  - piramide
  - parallelepipedo
  - prisma

entries:
  - esaedro
  - tetraedro
  - ottaedro
  - dodecaedro
  - icosaedro
  - poliedro
  - tronco di cono
  - tronco di piramide
  - semisfera
  - toro
  - ellissoide
  - paraboloide
  - romboedro

wrong:
  - quadrato
  - cerchio
  - triangolo
