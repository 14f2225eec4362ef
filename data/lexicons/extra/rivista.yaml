format: 3
clue: È una rivista
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Nomi di riviste, Periodici, Settimanali e mensili, Magazine]

familiar:
  - Focus
  - Chi
  - Oggi
  - Gente: {kind: altro}
  - Vogue: {kind: altro}
  - Topolino
  - TV Sorrisi e Canzoni
  - Panorama
  - L'Espresso
  - Donna Moderna
  - La Settimana Enigmistica
  - Vanity Fair

entries:
  - Famiglia Cristiana
  - Novella 2000
  - Cioè
  - Grazia
  - Gioia
  - Amica
  - Elle
  - Marie Claire
  - Cosmopolitan
  - Glamour
  - Io Donna
  - DiPiù
  - Diva e Donna
  - Eva 3000
  - Vero
  - Nuovo
  - Visto
  - Intimità
  - Confidenze
  - Grand Hotel: {kind: altro}
  - Telesette
  - Quattroruote: {kind: altro}
  - Al Volante
  - Autosprint
  - Motociclismo
  - Guerin Sportivo
  - National Geographic
  - Airone
  - Le Scienze
  - Focus Junior
  - Internazionale
  - Limes
  - Wired
  - Rolling Stone
  - GQ
  - Men's Health
  - Starbene
  - La Cucina Italiana
  - Sale e Pepe
  - Gambero Rosso
  - Casa Facile
  - AD
  - Domus
  - Ciak
  - Dove
  - Bell'Italia
  - Altroconsumo
  - Il Giornalino
  - Linus
  - Time: {kind: altro}
  - Forbes
  - Life
  - People
  - The Economist
  - The New Yorker
  - Nature
  - Science
  - Epoca
