format: 3
clue: È un film con Bud Spencer e Terence Hill
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Filmografia di Bud Spencer e Terence Hill]
within: [film, cartone-animato]

familiar:
  - Lo chiamavano Trinità
  - Continuavano a chiamarlo Trinità
  - Altrimenti ci arrabbiamo
  - Io sto con gli ippopotami
  - Chi trova un amico trova un tesoro

entries:
  - Dio perdona... io no!
  - I quattro dell'Ave Maria
  - La collina degli stivali
  - Il corsaro nero
  - Più forte ragazzi
  - Porgi l'altra guancia
  - I due superpiedi quasi piatti
  - Pari e dispari
  - Nati con la camicia
  - Non c'è due senza quattro
  - Miami Supercops
  - Botte di Natale

disputed:
  - Bomber
  - Banana Joe: {kind: titolo}
  - Lo chiamavano Bulldozer
  - Piedone lo sbirro
  - Il mio nome è Nessuno
  - Anche gli angeli mangiano fagioli
