format: 3
clue: È una salsa
coverage: common
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free]
wordings: [Tipi di salsa, È una salsina, Salsa per condire, Salsa da cucina, Salsa da tavola]
within: [condimento]

familiar:
  - maionese
  - ketchup
  - senape
  - salsa barbecue
  - salsa rosa
  - salsa di soia
  - besciamella
  - pesto
  - salsa di pomodoro
  - salsa verde
  - salsa tonnata  # ok: spelling
  - guacamole
  - tzatziki
  - salsa tartara

entries:
  - barbecue
  - BBQ
  - soia: {kind: cibo}
  - pomodoro: {kind: cibo}
  - verde
  - tartara
  - tabasco
  - salsa agrodolce
  - agrodolce
  - salsa piccante
  - piccante
  - salsa cocktail
  - salsa aurora
  - salsa allo yogurt
  - yogurt: {kind: cibo}
  - salsa Worcester
  - salsa olandese
  - olandese
  - salsa bernese
  - aioli
  - teriyaki
  - sriracha
  - harissa
  - chutney
  - chimichurri
  - hummus
  - tahina
  - wasabi
  - curry
  - mostarda
  - vinaigrette
  - citronette
  - salsa ranch
  - salsa Caesar
  - salsa burger
  - salsa di noci
  - salsa d'ostriche
  - salsa di pesce
  - salsa ai funghi
  - salsa al tartufo
  - salsa all'aglio
  - salsa al formaggio
  - salsa di mirtilli
  - salsa di mele
  - salsa alla menta
  - salsa al pepe verde
  - salsa messicana
  - salsa chili
  - salsa hoisin
  - ponzu
  - sambal
  - pico de gallo
  - mole
  - romesco
  - salsa brava
  - mojo
  - gravy
  - Mornay
  - rémoulade
  - demi-glace
  - vellutata
  - bagna cauda
  - pearà
  - cren
  - salmoriglio
  - agliata
  - tapenade
  - ajvar
  - rubra
  - ragù
  - sugo
  - passata
  - marinara
  - salsa al cioccolato
  - salsa Worcestershire
  - salsa bolognese
  - salsa al curry
  - salsa al limone
  - salsa alle erbe
  - salsa al gorgonzola
  - salsa di acciughe
  - salsa di arachidi
  - salsa bordolese
  - salsa spagnola
  - salsa suprema
  - salsa Soubise
  - salsa Cumberland
  - beurre blanc
  - fondo bruno
  - bagnet verd
  - bagnet ross
  - peverada
  - salsa Alfredo
  - salsa Buffalo
  - salsa algerina
  - salsa andalusa
  - salsa samurai
  - salsa tonkatsu
  - gochujang
  - raita
  - skordalia
  - chermoula
  - pebre
  - relish
  - coulis

disputed:
  - amatriciana
  - arrabbiata
  - carbonara
  - puttanesca
  - fonduta
  - panna acida
  - panna
  - caramello
  - colatura di alici
  - glassa balsamica
  - gremolada
  - garum
  - pinzimonio

wrong:
  - sale
  - pepe
  - olio
  - aceto
  - origano
  - zucchero
