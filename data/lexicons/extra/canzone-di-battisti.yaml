format: 3
clue: È una canzone di Lucio Battisti
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani di Lucio Battisti, Successi di Lucio Battisti, Canzoni di Battisti]
within: [canzone]

familiar:
  - La canzone del sole
  - Il mio canto libero
  - Emozioni
  - "Acqua azzurra, acqua chiara"
  - Mi ritorni in mente
  - Un'avventura
  - I giardini di marzo

entries:
  - Dieci ragazze
  - "Fiori rosa, fiori di pesco"
  - Pensieri e parole
  - Non è Francesca
  - "29 settembre"
  - Ancora tu
  - Una donna per amico
  - Con il nastro rosa
  - "Sì, viaggiare"
  - E penso a te
  - Anna: {kind: titolo}
  - Il tempo di morire
  - La collina dei ciliegi
  - Amarsi un po'
  - Io vorrei... non vorrei... ma se vuoi
  - Balla Linda
  - "7 e 40"
  - Eppur mi son scordato di te
  - Nessun dolore
  - Prendila così
  - Una giornata uggiosa
  - Innocenti evasioni
  - Io vivrò
  - Anima latina
  - Dio mio no
  - Comunque bella
