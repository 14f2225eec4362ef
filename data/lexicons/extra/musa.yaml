format: 2
clue: È una delle nove Muse
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Muse, Muse greche, Nomi delle Muse]

familiar:
  - Calliope
  - Clio
  - Erato
  - Euterpe
  - Melpomene
  - Polimnia
  - Talia
  - Tersicore
  - Urania

entries:
  - Polinnia
