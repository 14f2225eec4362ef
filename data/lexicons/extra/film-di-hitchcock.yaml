format: 3
clue: È un film di Alfred Hitchcock
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film diretti da Alfred Hitchcock, Filmografia di Alfred Hitchcock, Film di Hitchcock]
within: [film, cartone-animato]

familiar:
  - Psyco
  - Gli uccelli
  - La finestra sul cortile
  - La donna che visse due volte
  - Intrigo internazionale

entries:
  - Psycho
  - Il delitto perfetto
  - Notorious
  - Rebecca: {kind: titolo}
  - Nodo alla gola
  - Caccia al ladro
  - L'uomo che sapeva troppo
  - Marnie: {kind: titolo}
  - Frenzy
  - Io ti salverò
  - Il sospetto
  - L'ombra del dubbio
  - L'altro uomo
  - Delitto per delitto
  - La signora scompare
  - Il club dei 39
  - Il sipario strappato
  - Topaz
  - Complotto di famiglia
  - La congiura degli innocenti
  - Io confesso
