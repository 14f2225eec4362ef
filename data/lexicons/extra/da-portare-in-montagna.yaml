format: 3
clue: Si porta in montagna
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
tails: [thing]
wordings: [Si usa in montagna, Viene utilizzato in montagna, Attrezzatura da montagna]
within: [cosa]

familiar:
  - zaino
  - scarponi
  - borraccia
  - giacca a vento
  - sci
  - guanti
  - cappello
  - sciarpa
  - bastoncini
  - corda
  - bussola
  - mappa
  - slitta

entries:
  - berretto
  - cartina
  - pile
  - maglione
  - piumino
  - calzettoni
  - maglia termica
  - tuta da sci
  - doposci
  - k-way
  - mantella
  - ghette
  - passamontagna
  - occhiali da sole
  - maschera
  - casco
  - crema solare
  - burrocacao
  - snowboard
  - bob
  - ciaspole
  - ramponi
  - piccozza
  - moschettone
  - imbracatura: {kind: attrezzatura}
  - chiodo
  - bastone
  - binocolo
  - torcia
  - coltellino
  - fischietto
  - GPS
  - altimetro
  - telefono
  - macchina fotografica
  - tenda
  - sacco a pelo
  - coperta
  - fornelletto
  - accendino
  - thermos
  - acqua
  - panino
  - cioccolato
  - barretta
  - frutta secca: {kind: altro}
  - cerotti
  - kit di pronto soccorso
  - catene da neve
  - skipass
  - mountain bike: {kind: attrezzatura}
  - cestino
  - scarponcini
  - pedule
  - giacca
  - giubbotto
  - felpa
  - impermeabile
  - poncho
  - paraorecchie
  - cuffia
  - muffole
  - calze
  - calzamaglia
  - pantaloni
  - salopette
  - occhiali
  - racchette
  - slittino
  - pattini
  - fune
  - rinvio
  - ARVA
  - pala
  - sonda
  - lampada frontale
  - lanterna
  - power bank
  - cellulare
  - radio
  - orologio
  - guida
  - coltello
  - fiammiferi
  - gavetta
  - materassino
  - stuoia
  - picchetti
  - ombrello
  - repellente
  - cibo
  - provviste
  - merenda
  - frutta
  - tè
  - fazzoletti
  - scaldacollo

disputed:
  - seggiovia
  - funivia
  - skilift
  - motoslitta
  - gatto delle nevi

wrong:
  - stambecco: {kind: altro}
  - ghiacciaio
  - vetta
  - marmotta: {kind: altro}
  - abete
