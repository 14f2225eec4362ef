format: 3
clue: È un attrezzo del muratore
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Strumenti del muratore, Lo usa il muratore, Attrezzi per l'edilizia]
within: [cosa]

familiar:
  - cazzuola
  - martello
  - carriola
  - secchio
  - livella
  - pala: {kind: attrezzo}
  - betoniera
  - metro
  - scalpello
  - piccone

entries:
  - bolla
  - filo a piombo
  - frattazzo
  - spatola
  - staggia
  - sparviero: {kind: attrezzo}
  - mazza
  - mazzetta
  - martellina
  - martello pneumatico
  - trapano
  - flessibile: {kind: attrezzo}
  - smerigliatrice
  - miscelatore
  - tagliapiastrelle
  - squadra
  - lenza
  - matita
  - tenaglia: {kind: attrezzo}
  - piede di porco
  - sega
  - setaccio
  - caldarella
  - carrucola
  - scala
  - ponteggio
  - trabattello
  - cavalletto
  - puntello
  - pennellessa
  - spugna
  - casco
  - guanti
  - cemento
  - mattoni
  - calce
  - malta
  - mazzuolo
  - punta
  - regolo
  - cofana
  - pennello
  - rullo
  - raschietto
  - livella laser
  - spago
  - demolitore
  - avvitatore
  - mola
  - pinza
  - cacciavite
  - chiodi
  - impalcatura
  - argano
  - paranco
  - montacarichi
  - gru
  - impastatrice
  - elmetto
  - scarpe antinfortunistiche
  - intonaco
  - stucco
  - gesso
  - sabbia
  - flessometro
  - tronchese
