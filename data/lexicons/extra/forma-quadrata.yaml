format: 3
clue: È quadrato
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Ha forma quadrata, È a forma di quadrato]
within: [cosa]

familiar:
  - dado
  - piastrella
  - scacchiera
  - cubo di Rubik
  - tovagliolo
  - post-it
  - cuscino
  - finestra
  - quadro
  - scatola
  - tavolo

entries:
  - mattonella
  - cubo
  - fazzoletto
  - foulard
  - bandana
  - cornice
  - sottiletta
  - pancarré: {kind: altro}
  - toast
  - cracker
  - raviolo
  - quadretto di cioccolato
  - zolletta
  - cubetto di ghiaccio
  - cartone della pizza
  - casella
  - quadretto
  - pixel
  - codice QR
  - floppy disk
  - custodia del CD
  - ring
  - tasto
  - presina
  - sottobicchiere
  - polaroid
  - tombino
  - plaid
  - tovaglia
  - piatto doccia
  - waffle: {kind: altro}
  - bandiera svizzera
  - francobollo
  - specchio
  - orologio
  - piazza
  - stanza
  - tappeto
  - vassoio
  - tassello
  - tessera di mosaico
  - formella
  - pannello
  - lucernario
  - botola
  - grata
  - tavolino
  - sgabello
  - pouf
  - tovagliolino
  - garza
  - presa
  - interruttore
  - microchip
  - diapositiva
  - copertina del vinile
  - icona
  - cruciverba
  - sudoku
  - tabellone del Monopoli
  - dado da brodo
  - cioccolatino
  - brownie
  - fetta biscottata
  - chiostro
  - bandiera del Vaticano

disputed:
  - televisore
  - libro
  - foglio
  - computer
  - forno
  - lavatrice

wrong:
  - pallone
  - ruota
  - uovo
  - banconota
  - righello
