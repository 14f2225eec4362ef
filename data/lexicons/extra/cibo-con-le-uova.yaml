format: 3
clue: È un cibo che contiene uova
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free]
wordings: [Cibi che contengono uova, Cibi con le uova, Piatti a base di uova, Si fa con le uova, Ricette con le uova]
within: [cibo]

familiar:
  - frittata
  - carbonara
  - maionese
  - tiramisù
  - torta
  - omelette
  - zabaione
  - crêpe
  - tagliatelle
  - meringa
  - biscotto
  - polpetta

entries:
  - uovo sodo
  - uova strapazzate
  - occhio di bue
  - tortilla
  - quiche
  - torta salata
  - soufflé
  - stracciatella
  - insalata russa
  - polpettone
  - cotoletta
  - crocchetta
  - pasta all'uovo
  - fettuccine
  - lasagne
  - cannelloni
  - tortellini
  - ravioli
  - gnocchi
  - crema
  - crema pasticcera
  - crema catalana
  - crème caramel
  - budino
  - gelato
  - zuppa inglese
  - pan di Spagna
  - pasta frolla
  - crostata
  - ciambellone
  - plumcake
  - muffin
  - pancake
  - waffle
  - brioche
  - bignè
  - frittella
  - chiacchiere
  - savoiardo
  - amaretto
  - panettone
  - pandoro
  - colomba
  - pastiera
  - babà
  - torrone
