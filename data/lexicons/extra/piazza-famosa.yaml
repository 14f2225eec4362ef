format: 3
clue: È una piazza famosa
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Piazze, Nomi di piazze, Piazze celebri]

familiar:
  - Piazza San Pietro: {kind: altro}
  - Piazza San Marco: {kind: altro}
  - Piazza di Spagna
  - Piazza Navona: {kind: altro}
  - Piazza del Duomo
  - Piazza dei Miracoli: {kind: altro}
  - Piazza Rossa: {kind: altro}
  - Times Square

entries:
  - San Pietro
  - San Marco
  - Navona
  - Piazza del Campo: {kind: altro}
  - Piazza del Plebiscito: {kind: altro}
  - Piazza della Signoria: {kind: altro}
  - Piazza Maggiore
  - Piazza del Popolo
  - Piazza Venezia
  - Campo de' Fiori: {kind: altro}
  - Piazza Castello
  - Piazza San Carlo
  - Piazza Bra
  - Piazza delle Erbe
  - Piazza Unità d'Italia: {kind: altro}
  - Prato della Valle: {kind: altro}
  - Piazza De Ferrari
  - Piazza Pretoria
  - Piazza Grande: {kind: altro}
  - Piazza della Repubblica
  - Piazza Fontana
  - Piazza della Loggia
  - Trafalgar Square: {kind: altro}
  - Piccadilly Circus: {kind: altro}
  - Place de la Concorde: {kind: altro}
  - Place Vendôme
  - Plaza Mayor: {kind: altro}
  - Puerta del Sol: {kind: altro}
  - Alexanderplatz: {kind: altro}
  - Grand Place: {kind: altro}
  - Piazza Tienanmen
  - Tienanmen: {kind: altro}
  - Plaza de Mayo
  - Piazza Dam
  - Piazza San Venceslao
  - Jemaa el-Fna
  - Piazza Tahrir
  - Marienplatz
  - Piazza Syntagma
