format: 3
clue: Si trova in cantina
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Nello scantinato, Si conserva in cantina, Si mette in cantina, Si ripone in cantina, Finisce in cantina]

familiar:
  - vino: {kind: altro}
  - bottiglia
  - botte
  - damigiana
  - scatolone
  - ragnatela
  - ragno: {kind: altro}
  - topo: {kind: altro}
  - polvere
  - muffa
  - salame
  - bicicletta
  - scaffale
  - attrezzi
  - conserva
  - olio

entries:
  - fiasco
  - barile
  - tino
  - torchio
  - tappo
  - imbuto
  - cavatappi
  - spumante: {kind: altro}
  - birra: {kind: altro}
  - grappa
  - liquore: {kind: altro}
  - aceto
  - acqua
  - prosciutto: {kind: altro}
  - formaggio
  - patata
  - cipolla
  - mela: {kind: altro}
  - marmellata
  - passata di pomodoro
  - sottaceti
  - barattolo
  - provviste
  - cassa
  - cassetta
  - scatola
  - baule
  - valigia
  - legna
  - carbone
  - caldaia
  - contatore
  - congelatore
  - lavatrice
  - tubo
  - scala
  - lampadina
  - torcia
  - umidità
  - buio
  - scarafaggio: {kind: altro}
  - trappola per topi
  - sci
  - slitta
  - scarponi
  - albero di Natale
  - addobbi
  - presepe
  - mobile
  - sedia
  - armadio
  - vernice
  - martello
  - trapano
  - cassetta degli attrezzi
  - ombrellone
  - sdraio
  - tenda
  - giocattolo
  - libro
  - giornale
  - cianfrusaglie
  - tanica
  - secchio
  - scopa
  - lucchetto
  - passeggino
