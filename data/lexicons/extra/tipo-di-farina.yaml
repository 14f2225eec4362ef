format: 2
clue: È un tipo di farina
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Farine, Varietà di farina, Nomi di farine]

familiar:
  - "00"
  - "0"
  - integrale
  - di mais
  - di riso
  - manitoba
  - di grano
  - di ceci
  - di castagne

entries:
  - gialla
  - tipo 1
  - tipo 2
  - semola
  - semola rimacinata
  - di grano duro
  - di grano tenero
  - di farro
  - di segale
  - d'avena
  - d'orzo
  - di grano saraceno
  - di kamut
  - di mandorle
  - di cocco
  - di nocciole
  - di pistacchi
  - di soia
  - di lenticchie
  - di piselli
  - di miglio
  - di quinoa
  - di amaranto
  - di canapa
  - di manioca
  - tapioca
  - di carrube
  - di patate
  - fecola
  - di grillo
  - autolievitante
  - senza glutine
  - ai cereali
  - bianca
  - di teff
  - di sorgo
