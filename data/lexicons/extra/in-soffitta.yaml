format: 3
clue: Si trova in soffitta
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [In solaio, Nel sottotetto, Si conserva in soffitta, Si mette in soffitta, Si ripone in soffitta, Finisce in soffitta]

familiar:
  - baule
  - scatolone
  - polvere
  - ragnatela
  - ragno: {kind: altro}
  - topo: {kind: altro}
  - giocattolo
  - fotografia
  - libro
  - vestito
  - valigia
  - albero di Natale
  - quadro
  - mobile

entries:
  - foto
  - trave
  - abbaino
  - lucernario: {kind: altro}
  - botola
  - scala
  - pipistrello: {kind: altro}
  - ghiro: {kind: altro}
  - piccione: {kind: altro}
  - tarlo
  - tarma: {kind: altro}
  - nido
  - album
  - lettera
  - diario
  - quaderno
  - giornale
  - rivista
  - fumetto
  - disco
  - giradischi
  - grammofono
  - radio
  - televisore
  - videocassetta
  - macchina da scrivere
  - macchina da cucire
  - culla
  - passeggino
  - bambola
  - peluche
  - cavallo a dondolo
  - sedia a dondolo
  - sedia
  - poltrona
  - armadio
  - cassapanca
  - comò
  - specchio
  - cornice
  - lampada
  - lampadario
  - tappeto
  - materasso
  - coperta
  - abito da sposa
  - cappello
  - costume di Carnevale
  - manichino
  - addobbi
  - presepe
  - sci
  - slitta
  - ventilatore
  - orologio
  - cianfrusaglie
  - ricordi
  - scatola
  - antenna
  - cassa
  - cesta
  - sacchi
  - scaffale
  - cassettiera
  - comodino
  - credenza
  - tavolo
  - divano
  - letto
  - brandina
  - lettino
  - seggiolone
  - carrozzina
  - triciclo
  - bicicletta
  - pattini
  - scarponi
  - racchette
  - ombrellone
  - zaino
  - borse
  - scarpe
  - cappotto
  - pelliccia
  - divisa
  - corredo
  - tende
  - cuscini
  - trenino
  - orsacchiotto
  - soldatini
  - puzzle
  - cartoline
  - documenti
  - enciclopedia
  - mappa
  - mappamondo
  - diapositive
  - proiettore
  - musicassette
  - computer
  - telefono
  - macchina fotografica
  - chitarra
  - fisarmonica
  - trofei
  - medaglie
  - vaso
  - piatti
  - candelabro
  - lanterna
  - stufa
  - gabbia
  - attrezzi
  - antichità
  - muffa
  - naftalina
  - insetti
  - gufo
  - tegole
  - buio

disputed:
  - fantasma: {kind: altro}
  - tesoro

wrong:
  - botte
  - automobile: {kind: altro}
