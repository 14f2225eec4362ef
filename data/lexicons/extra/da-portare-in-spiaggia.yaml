format: 3
clue: Si porta in spiaggia
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
tails: [thing]
wordings: [Si porta al mare, Accessorio da spiaggia, Articolo da spiaggia, Nella borsa del mare]
within: [cosa]

familiar:
  - ombrellone
  - asciugamano
  - costume
  - crema solare
  - occhiali da sole
  - secchiello
  - paletta
  - infradito
  - ciabatte
  - cappello
  - pallone
  - acqua
  - sdraio
  - materassino
  - salvagente
  - maschera

entries:
  - telo mare
  - telo
  - costume da bagno
  - protezione solare
  - palla
  - rastrello
  - formine
  - setaccio
  - annaffiatoio
  - biglie
  - bocce
  - racchettoni
  - frisbee
  - aquilone
  - pistola ad acqua
  - braccioli
  - ciambella
  - canotto
  - gonfiabile
  - pompa
  - pinne
  - boccaglio
  - occhialini
  - retino
  - tavola da surf
  - SUP
  - muta
  - canna da pesca
  - bikini
  - pareo
  - copricostume
  - prendisole
  - bandana
  - maglietta
  - pantaloncini
  - sandali
  - zoccoli
  - accappatoio
  - cambio
  - stuoia
  - lettino
  - spiaggina
  - sedia
  - tenda
  - cuscino
  - borsa
  - zaino
  - borsa frigo
  - borraccia
  - thermos
  - panino
  - frutta
  - anguria: {kind: altro}
  - merenda
  - bibita: {kind: altro}
  - birra: {kind: altro}
  - insalata di riso: {kind: altro}
  - libro
  - rivista
  - giornale
  - cruciverba: {kind: altro}
  - penna
  - carte
  - telefono
  - cellulare
  - cuffie
  - radio
  - cassa
  - macchina fotografica
  - soldi
  - portafoglio
  - chiavi
  - doposole
  - abbronzante
  - burrocacao
  - spazzola
  - pettine
  - elastico
  - fazzoletti
  - salviette
  - ventaglio
  - crema
  - olio solare
  - occhiali
  - cappellino
  - visiera
  - paravento
  - gazebo
  - sgabello
  - tavolino
  - ghiacciaia
  - bottiglia
  - succo
  - snack
  - cracker
  - biscotti
  - patatine
  - focaccia
  - melone
  - giochi
  - racchette
  - volano
  - tamburello
  - gommone
  - canoa
  - kayak
  - cuffia
  - tappi per le orecchie
  - scarpette da scoglio
  - caftano
  - canottiera
  - bermuda
  - auricolari
  - tablet
  - e-reader
  - fumetto
  - power bank
  - marsupio
  - repellente

disputed:
  - cane: {kind: altro}
  - gelato: {kind: altro}
  - chitarra
  - shampoo

wrong:
  - sabbia
  - onda
  - scoglio
  - bagnino: {kind: altro}
  - gabbiano: {kind: altro}
  - mare
  - medusa: {kind: altro}
  - granchio: {kind: altro}
