format: 3
clue: È un poligono
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Tipi di poligoni, Nomi di poligoni]
within: [forma-geometrica]

familiar:
  - triangolo
  - quadrato
  - rettangolo
  - pentagono
  - esagono
  - rombo
  - trapezio
  - ottagono

entries:
  - parallelogramma
  - quadrilatero
  - deltoide
  - aquilone
  - ettagono: {kind: forma}
  - ennagono
  - decagono
  - endecagono
  - dodecagono
  - pentadecagono
  - icosagono

wrong:
  - cerchio
  - cubo
  - ellisse
