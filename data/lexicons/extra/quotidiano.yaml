format: 3
clue: È un quotidiano
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Giornali, Nomi di giornali, Testate giornalistiche, Giornali quotidiani, Nomi di quotidiani]

familiar:
  - Corriere della Sera: {kind: altro}
  - la Repubblica
  - La Gazzetta dello Sport: {kind: altro}
  - La Stampa
  - Il Messaggero
  - Il Sole 24 Ore
  - Il Fatto Quotidiano
  - Il Giornale
  - Corriere dello Sport
  - Tuttosport

entries:
  - Corriere
  - Gazzetta
  - Il Fatto
  - Libero
  - Avvenire
  - Il Mattino
  - Il Resto del Carlino
  - Carlino
  - La Nazione
  - Il Giorno
  - Il Tempo
  - Il Foglio
  - il manifesto
  - l'Unità
  - La Verità: {kind: altro}
  - Domani: {kind: altro}
  - Il Riformista
  - Il Secolo XIX
  - Il Gazzettino
  - Il Tirreno
  - Il Piccolo
  - L'Unione Sarda
  - La Nuova Sardegna
  - La Sicilia
  - Giornale di Sicilia
  - Gazzetta del Sud
  - La Gazzetta del Mezzogiorno
  - Gazzetta di Parma
  - Gazzetta di Mantova
  - L'Eco di Bergamo
  - Giornale di Brescia
  - L'Arena
  - Il Giornale di Vicenza
  - Messaggero Veneto
  - L'Adige
  - Alto Adige: {kind: altro}
  - Il Centro
  - Corriere Adriatico
  - La Provincia
  - La Prealpina
  - Libertà
  - Leggo
  - Metro: {kind: altro}
  - Italia Oggi
  - Milano Finanza
  - L'Osservatore Romano
  - Avanti!: {kind: altro}
  - Secolo d'Italia
  - Liberazione: {kind: altro}
  - Paese Sera
  - The New York Times
  - The Washington Post
  - The Wall Street Journal
  - USA Today
  - The Times
  - The Guardian
  - The Sun
  - Daily Mail
  - Daily Mirror
  - The Telegraph
  - Financial Times
  - Le Monde
  - Le Figaro
  - Libération
  - L'Équipe
  - El País
  - El Mundo
  - Marca
  - Bild
  - Die Welt
  - Pravda

disputed:
  - Il Post
  - Fanpage
  - Open
  - ANSA
  - L'Espresso
  - Panorama
  - Gazzetta Ufficiale
  - Oggi
  - Chi
  - Gente: {kind: altro}
  - Focus
  - Vogue: {kind: altro}
