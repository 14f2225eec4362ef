format: 3
clue: È una canzone di Mina
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani di Mina, Successi di Mina]
within: [canzone]

familiar:
  - Tintarella di luna
  - Parole parole
  - Se telefonando
  - Grande grande grande
  - Il cielo in una stanza
  - Le mille bolle blu

entries:
  - Città vuota
  - E se domani
  - L'importante è finire
  - Ancora ancora ancora
  - Amor mio
  - Insieme
  - Io e te da soli
  - Non credere
  - Una zebra a pois
  - Brava: {kind: titolo}
  - La banda
  - Vorrei che fosse amore
  - Mi sei scoppiato dentro il cuore
  - Sono come tu mi vuoi
  - Un anno d'amore
  - Bugiardo e incosciente
  - E poi
  - Volami nel cuore
  - Acqua e sale
  - Renato: {kind: titolo}
  - Nessuno: {kind: titolo}
  - Zum zum zum
  - Ma che bontà
