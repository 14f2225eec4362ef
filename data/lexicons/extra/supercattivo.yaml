format: 3
clue: È un cattivo dei fumetti
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [È un supercattivo, Supercriminali, Nemici dei supereroi]
within: [cattivo]

familiar:
  - Joker
  - Thanos
  - Lex Luthor
  - Goblin
  - Venom
  - Loki
  - Magneto
  - Pinguino
  - Gambadilegno
  - Macchia Nera
  - Banda Bassotti

entries:
  - Enigmista
  - Due Facce
  - Bane
  - Poison Ivy
  - Harley Quinn
  - Catwoman
  - Spaventapasseri
  - Mr. Freeze
  - Ra's al Ghul
  - Darkseid
  - Brainiac
  - Doomsday
  - Generale Zod
  - Sinestro
  - Black Adam
  - Deathstroke
  - Dottor Octopus
  - Dottor Destino
  - Teschio Rosso
  - Ultron
  - Galactus
  - Kingpin
  - Mysterio
  - Avvoltoio
  - Electro
  - Lizard
  - Uomo Sabbia
  - Kraven
  - Rhino
  - Carnage
  - Mystica
  - Apocalisse
  - Hela
  - Kang
  - Mandarino
  - Dormammu
  - Abominio
  - Amelia: {kind: personaggio}
  - Rockerduck
  - Cuordipietra Famedoro
  - Diabolik
  - Kriminal
  - Satanik
  - Cattivik
  - Mefisto
  - Xabaras
  - Superciuk
  - Gargamella
  - Dalton: {kind: personaggio}
  - Bruto: {kind: personaggio}
  - Freezer
  - Cell
  - Majin Bu

wrong:
  - Superman: {kind: personaggio}
  - Batman: {kind: personaggio}
  - Topolino: {kind: personaggio}
