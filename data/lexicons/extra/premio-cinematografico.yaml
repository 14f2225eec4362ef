format: 2
clue: È un premio cinematografico
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Premi del cinema, Premi per i film]

familiar:
  - Oscar
  - David di Donatello
  - Leone d'oro
  - Palma d'oro
  - Golden Globe
  - Orso d'oro

entries:
  - David
  - Nastro d'argento
  - BAFTA
  - César
  - Goya
  - Coppa Volpi
  - Leone d'argento
  - Orso d'argento
  - Pardo d'oro
  - Ciak d'oro
  - Globo d'oro
  - Razzie
  - European Film Award
  - SAG Award

disputed:
  - Emmy
  - Telegatto
