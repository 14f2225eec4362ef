format: 3
clue: È un aeroporto italiano
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
nouns: [aeroporto]
wordings: [Aeroporti italiani, Aeroporti d'Italia, Scali aerei italiani]

familiar:
  - Fiumicino: {aliases: [Leonardo da Vinci, Roma Fiumicino]}
  - Malpensa: {aliases: [Milano Malpensa]}
  - Linate: {aliases: [Milano Linate]}
  - Ciampino: {aliases: [Roma Ciampino]}
  - Orio al Serio: {aliases: [Bergamo, Caravaggio]}
  - Capodichino: {aliases: [Napoli]}
  - Marco Polo: {aliases: [Venezia, Tessera]}
  - Caselle: {aliases: [Torino, Sandro Pertini]}

entries:
  - Punta Raisi: {aliases: [Palermo, Falcone e Borsellino]}
  - Fontanarossa: {aliases: [Catania, Vincenzo Bellini]}
  - Guglielmo Marconi: {aliases: [Marconi, Bologna]}
  - Galileo Galilei: {aliases: [Galilei, Pisa]}
  - Peretola: {aliases: [Firenze, Amerigo Vespucci, Vespucci]}
  - Cristoforo Colombo: {aliases: [Genova]}
  - Elmas: {aliases: [Cagliari]}
  - Olbia: {aliases: [Costa Smeralda]}
  - Alghero: {aliases: [Fertilia]}
  - Bari: {aliases: [Palese, Karol Wojtyla]}
  - Brindisi: {aliases: [Casale]}
  - Lamezia Terme: {aliases: [Lamezia]}
  - Verona: {aliases: [Villafranca, Catullo]}
  - Treviso: {aliases: [Canova]}
  - Trieste: {aliases: [Ronchi dei Legionari]}
  - Trapani: {aliases: [Birgi]}
  - Ancona: {aliases: [Falconara]}
  - Pescara
  - Perugia: {aliases: [San Francesco d'Assisi]}
  - Rimini: {aliases: [Federico Fellini]}
  - Forlì
  - Parma
  - Cuneo: {aliases: [Levaldigi]}
  - Bolzano
  - Brescia: {aliases: [Montichiari]}
  - Comiso
  - Lampedusa
  - Pantelleria
  - Reggio Calabria
  - Crotone
  - Salerno: {aliases: [Pontecagnano]}
  - Foggia
  - Grottaglie

disputed:
  - Roma
  - Milano
