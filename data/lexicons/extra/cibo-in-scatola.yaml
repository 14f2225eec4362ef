format: 3
clue: È un cibo in scatola
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free, place]
wordings: [Scatolame, Alimenti in scatola, Cibi in lattina, Cibi in barattolo]
within: [cibo]

familiar:
  - tonno
  - fagioli
  - piselli
  - mais
  - pelati
  - ceci
  - lenticchie
  - carne in scatola
  - sardine

entries:
  - Simmenthal
  - sgombro
  - acciughe
  - alici
  - salmone: {kind: cibo}
  - vongole
  - granchio
  - aringhe
  - caviale
  - polpa di pomodoro
  - pomodori
  - concentrato
  - fagiolini
  - fave
  - carote
  - funghi
  - carciofi
  - asparagi
  - olive
  - crauti
  - cuori di palma
  - pesche sciroppate
  - ananas
  - macedonia
  - latte condensato
  - latte di cocco
  - zuppa: {kind: cibo}
  - trippa
  - würstel
  - paté: {kind: cibo}
  - spinaci
  - ravioli: {kind: cibo}
  - marmellata
  - sottaceti
  - biscotti
  - borlotti
  - cannellini
  - legumi
  - soia
  - lupini
  - passata
  - pomodorini
  - sugo
  - ragù
  - pesto
  - minestrone
  - brodo
  - patate
  - peperoni
  - capperi
  - giardiniera
  - bambù
  - cozze
  - gamberetti
  - polpo
