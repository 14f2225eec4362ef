format: 2
clue: È una Gemma dell'infinito
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Pietre dell'infinito, Gemme di Thanos]

familiar:
  - tempo
  - spazio
  - mente
  - realtà
  - potere
  - anima

entries:
  - gemma del tempo
  - gemma dello spazio
  - Tesseract
  - gemma della mente
  - gemma della realtà
  - gemma del potere
  - gemma dell'anima
