format: 3
clue: È un film sulla mafia
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film sulla mafia, Film di mafia, Film sui mafiosi]
within: [film]

familiar:
  - Il padrino
  - I cento passi
  - Quei bravi ragazzi
  - Gli intoccabili
  - La mafia uccide solo d'estate
  - Johnny Stecchino
  - C'era una volta in America
  - Il traditore

entries:
  - Goodfellas
  - Il padrino parte II
  - Il padrino 2
  - Il padrino parte III
  - Il padrino 3
  - Gomorra: {kind: titolo}
  - Casinò: {kind: titolo}
  - Donnie Brasco
  - The Irishman
  - The Departed
  - Scarface: {kind: titolo}
  - Carlito's Way
  - Bronx: {kind: titolo}
  - Mean Streets
  - Era mio padre
  - Terapia e pallottole
  - L'onore dei Prizzi
  - Il giorno della civetta
  - Salvatore Giuliano: {kind: titolo}
  - Cento giorni a Palermo
  - Alla luce del sole
  - Il camorrista
  - Anime nere
  - La paranza dei bambini
  - Fortapàsc
  - La scorta
  - Il giudice ragazzino
  - Giovanni Falcone: {kind: altro}
  - Placido Rizzotto: {kind: altro}
  - La siciliana ribelle
  - Il prefetto di ferro
  - Mafioso: {kind: titolo}
  - A ciascuno il suo
  - Lucky Luciano: {kind: altro}
  - Pizza Connection
  - Palermo Milano solo andata
  - In guerra per amore
  - Tano da morire
  - Le conseguenze dell'amore
  - Iddu
  - Cose nostre
  - Black Mass
  - Gotti: {kind: altro}
  - Capone: {kind: altro}
  - La promessa dell'assassino
  - American Gangster
  - Suburra
  - Mickey occhi blu

disputed:
  - Romanzo criminale
  - La piovra
  - Il capo dei capi
  - I Soprano
