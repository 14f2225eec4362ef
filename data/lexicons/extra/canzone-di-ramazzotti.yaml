format: 3
clue: È una canzone di Eros Ramazzotti
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani di Eros Ramazzotti, Successi di Eros Ramazzotti, Canzoni di Ramazzotti]
within: [canzone]

familiar:
  - Più bella cosa
  - Adesso tu
  - Terra promessa
  - Se bastasse una canzone
  - Un'emozione per sempre

entries:
  - Una storia importante
  - Cose della vita
  - L'aurora
  - Musica è
  - Un'altra te
  - Fuoco nel fuoco
  - Stella gemella
  - Più che puoi
  - Ti sposerò perché
  - Non siamo soli
  - Parla con me
  - Un angelo disteso al sole
  - L'ombra del gigante
  - Favola
  - Quanto amore sei
  - Cuori agitati
  - La nostra vita
  - Solo ieri
  - Un attimo di pace
