format: 3
clue: È un quotidiano italiano
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Quotidiani italiani, Giornali italiani, Testate giornalistiche italiane]

familiar:
  - Corriere della Sera
  - La Repubblica
  - La Stampa
  - La Gazzetta dello Sport
  - Il Messaggero
  - Il Sole 24 Ore
  - Tuttosport
  - Corriere dello Sport
  - Il Giornale
  - Il Mattino

entries:
  - Corsera
  - Il Fatto Quotidiano
  - Il Fatto: {kind: altro}
  - Avvenire
  - Libero
  - Il Manifesto
  - Il Foglio
  - Il Tempo
  - La Verità
  - Domani
  - L'Unità
  - Il Riformista
  - Italia Oggi
  - Milano Finanza
  - Il Resto del Carlino
  - Carlino: {kind: altro}
  - La Nazione
  - Il Giorno
  - Quotidiano Nazionale
  - Il Secolo XIX
  - Il Gazzettino
  - Il Piccolo
  - Il Tirreno
  - L'Unione Sarda
  - La Nuova Sardegna
  - Giornale di Sicilia
  - La Sicilia
  - Gazzetta del Sud
  - La Gazzetta del Mezzogiorno
  - L'Eco di Bergamo
  - Giornale di Brescia
  - L'Arena
  - L'Adige
  - Alto Adige
  - Messaggero Veneto
  - Gazzetta di Parma
  - Gazzetta di Mantova
  - Il Centro
  - Corriere Adriatico
  - La Provincia
  - Libertà
  - Leggo
  - Metro
  - Avanti!
  - Secolo d'Italia
  - Paese Sera

disputed:
  - L'Osservatore Romano
  - Il Post
