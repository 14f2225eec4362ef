format: 3
clue: Serve per un animale domestico
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Cose per cani e gatti, Accessori per animali, Articoli per animali domestici, Oggetti per animali domestici]
within: [cosa]

familiar:
  - guinzaglio
  - collare
  - ciotola
  - cuccia
  - crocchette: {kind: altro}
  - lettiera
  - osso
  - pallina
  - museruola
  - gabbia

entries:
  - croccantini
  - pettorina
  - medaglietta
  - microchip
  - trasportino
  - tiragraffi
  - spazzola
  - shampoo
  - antipulci
  - tagliaunghie
  - cappottino
  - cuscino
  - coperta
  - cesta
  - traversina
  - sacchetti: {kind: altro}
  - paletta
  - sabbietta
  - scatoletta
  - biscotti
  - mangime
  - fieno
  - erba gatta: {kind: altro}
  - topolino
  - frisbee
  - gomitolo
  - fischietto
  - campanellino
  - gattaiola
  - recinto
  - acquario
  - boccia
  - filtro
  - terrario
  - voliera
  - trespolo
  - ruota
  - beverino
  - mangiatoia
  - osso di seppia
  - vaccino
  - cibo
  - acqua
  - pappa
  - bocconcini
  - snack
  - umido
  - giocattolo
  - palla
  - pupazzo
  - corda
  - cuccetta
  - brandina
  - tappetino
  - lettino
  - casetta
  - gabbietta
  - pettine
  - cardatore
  - antiparassitario
  - vermifugo
  - collare elisabettiano
  - impermeabile
  - bandana
  - catena
  - targhetta
  - clicker
  - dispenser
  - fontanella
  - abbeveratoio
  - nido
  - segatura
  - semi
  - ossigenatore
