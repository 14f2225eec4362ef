format: 2
clue: È un tipo di voce nel canto
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Voci della lirica, Registri vocali, Voci del coro, Tipi di voce]

familiar:
  - soprano
  - tenore
  - baritono
  - basso
  - contralto
  - mezzosoprano

entries:
  - controtenore
  - sopranista
  - contraltista
  - voce bianca
  - basso-baritono
  - falsetto
  - castrato

disputed:
  - alto
