format: 2
clue: È un arcangelo
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi degli arcangeli, I tre arcangeli]

familiar:
  - Michele
  - Gabriele
  - Raffaele

entries:
  - San Michele
  - San Gabriele
  - San Raffaele
  - Uriele
  - Uriel
  - Raguel
  - Sariel
  - Remiel
  - Barachiele
  - Sealtiele
  - Geudiele

disputed:
  - Lucifero
  - Metatron
  - Azrael
