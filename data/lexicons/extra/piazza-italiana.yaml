format: 3
clue: È una piazza famosa d'Italia
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Piazze famose d'Italia, Piazze italiane, Piazze d'Italia]

familiar:
  - Piazza San Pietro: {aliases: [San Pietro]}
  - Piazza San Marco: {aliases: [San Marco]}
  - Piazza di Spagna: {kind: monumento}
  - Piazza Navona: {aliases: [Navona]}
  - Piazza del Duomo: {aliases: [Piazza Duomo, Duomo], kind: altro}
  - Piazza dei Miracoli
  - Piazza del Campo
  - Piazza del Plebiscito: {aliases: [Plebiscito]}

entries:
  - Piazza della Signoria: {aliases: [Signoria]}
  - Piazza Maggiore: {kind: altro}
  - Piazza del Popolo: {kind: monumento}
  - Piazza Venezia
  - Campo de' Fiori: {aliases: [Campo dei Fiori], kind: altro}
  - Piazza Castello: {kind: altro}
  - Piazza San Carlo: {kind: altro}
  - Piazza Vittorio Veneto: {aliases: [Piazza Vittorio]}
  - Piazza Bra: {aliases: [Bra], kind: altro}
  - Piazza delle Erbe: {aliases: [Piazza Erbe], kind: altro}
  - Piazza Unità d'Italia: {aliases: [Piazza Unità]}
  - Prato della Valle
  - Piazza De Ferrari: {kind: altro}
  - Piazza Pretoria: {kind: altro}
  - Quattro Canti
  - Piazza Grande: {kind: altro}
  - Piazza della Repubblica: {kind: altro}
  - Piazza Fontana: {kind: altro}
  - Piazza della Loggia: {kind: altro}
  - Piazza del Campidoglio: {aliases: [Campidoglio]}
  - Piazza del Quirinale
  - Piazza Barberini
  - Piazza di Trevi
  - Piazza San Giovanni
  - Piazza Santa Croce
  - Piazzale Michelangelo
  - Piazza della Scala
  - Piazza San Babila: {aliases: [San Babila]}
  - Piazza Gae Aulenti
  - Piazza Affari
  - Piazzale Loreto
  - Piazza dei Signori
  - Piazza dell'Anfiteatro
  - Piazza Ducale
  - Piazza Sordello
  - Piazza IV Novembre
  - Piazza Garibaldi
  - Piazza Dante: {kind: altro}
  - Piazza del Gesù
  - Piazzetta di Capri
