format: 3
clue: È un campione d'Europa di Euro 2020
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Campioni d'Europa a Euro 2020, Azzurri di Euro 2020, Giocatori dell'Italia agli Europei 2021, Azzurri campioni d'Europa 2021]

familiar:
  - Gianluigi Donnarumma
  - Giorgio Chiellini
  - Leonardo Bonucci
  - Federico Chiesa
  - Nicolò Barella
  - Lorenzo Insigne
  - Ciro Immobile
  - Jorginho
  - Marco Verratti
  - Leonardo Spinazzola

entries:
  - Salvatore Sirigu
  - Alex Meret
  - Giovanni Di Lorenzo
  - Francesco Acerbi
  - Alessandro Bastoni
  - Alessandro Florenzi
  - Rafael Tolói
  - Emerson Palmieri
  - Palmieri: {kind: altro}
  - Manuel Locatelli
  - Matteo Pessina
  - Bryan Cristante
  - Gaetano Castrovilli
  - Federico Bernardeschi
  - Domenico Berardi
  - Andrea Belotti
  - Giacomo Raspadori

disputed:
  - Roberto Mancini
  - Gianluca Vialli
  - Daniele De Rossi
