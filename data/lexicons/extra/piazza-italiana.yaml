format: 3
clue: È una piazza famosa d'Italia
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Piazze famose d'Italia, Piazze italiane, Piazze d'Italia]

familiar:
  - Piazza San Pietro
  - Piazza San Marco
  - Piazza di Spagna: {kind: monumento}
  - Piazza Navona
  - Piazza del Duomo: {kind: altro}
  - Piazza dei Miracoli
  - Piazza del Campo
  - Piazza del Plebiscito

entries:
  - San Pietro: {kind: altro}
  - San Marco: {kind: altro}
  - Navona: {kind: altro}
  - Piazza Duomo
  - Duomo: {kind: altro}
  - Plebiscito: {kind: altro}
  - Piazza della Signoria
  - Signoria: {kind: altro}
  - Piazza Maggiore: {kind: altro}
  - Piazza del Popolo: {kind: monumento}
  - Piazza Venezia
  - Campo de' Fiori: {kind: altro}
  - Campo dei Fiori: {kind: altro}
  - Piazza Castello: {kind: altro}
  - Piazza San Carlo: {kind: altro}
  - Piazza Vittorio Veneto
  - Piazza Bra: {kind: altro}
  - Bra: {kind: altro}
  - Piazza delle Erbe: {kind: altro}
  - Piazza Erbe
  - Piazza Unità d'Italia
  - Piazza Unità
  - Prato della Valle
  - Piazza De Ferrari: {kind: altro}
  - Piazza Pretoria: {kind: altro}
  - Quattro Canti
  - Piazza Grande: {kind: altro}
  - Piazza della Repubblica: {kind: altro}
  - Piazza Fontana: {kind: altro}
  - Piazza della Loggia: {kind: altro}
  - Piazza del Campidoglio
  - Piazza del Quirinale
  - Piazza Barberini
  - Piazza di Trevi
  - Piazza San Giovanni
  - Piazza Santa Croce
  - Piazzale Michelangelo
  - Piazza della Scala
  - Piazza San Babila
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
