format: 3
clue: È una marca di caffè
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Marchi di caffè, Torrefazioni famose, Produttori di caffè]

familiar:
  - Lavazza
  - Illy
  - Kimbo
  - Borbone: {kind: marca}
  - Nespresso: {kind: marca}
  - Segafredo
  - Nescafé: {kind: marca}
  - Splendid

entries:
  - Vergnano
  - Pellini
  - Hag
  - Bialetti
  - Motta: {kind: marca}
  - Passalacqua: {kind: marca}
  - Toraldo
  - Mauro
  - Corsini: {kind: marca}
  - Hausbrandt
  - Moak
  - Quarta
  - Trombetta
  - Saquella
  - Mokarabia
  - Mokambo
  - Pascucci
  - Covim
  - Gimoka
  - Lollo
  - Kosè
  - Aiello
  - Barbera
  - Morettino
  - Molinari: {kind: marca}
  - Musetti
  - Goppion
  - Dersut
  - Bristot
  - Costadoro: {kind: marca}
  - Danesi
  - Palombini
  - Suerte
  - Paulista
  - L'Or
  - Dolce Gusto: {kind: marca}
  - Starbucks
  - Julius Meinl
  - Carte Noire
  - Jacobs
  - Ninfole
  - Manuel
  - Caffitaly
  - Costa
  - Ionia
  - Torrisi
  - Guglielmo
  - Moreno
  - Izzo
  - Carraro
  - Bonomi
  - Pop
