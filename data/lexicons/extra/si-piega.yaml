format: 3
clue: Si piega
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose che si piegano, Si può piegare, Oggetti pieghevoli]

familiar:
  - foglio
  - maglietta
  - tovagliolo
  - ginocchio
  - lenzuolo
  - asciugamano
  - pantaloni
  - coperta
  - gomito
  - cannuccia
  - sdraio

entries:
  - carta
  - cartone
  - giornale
  - lettera
  - mappa
  - banconota
  - origami
  - pagina
  - tovaglia
  - fazzoletto
  - camicia
  - maglione
  - vestito
  - calzino
  - biancheria
  - stoffa
  - bandiera
  - tenda
  - sedia
  - tavolo
  - passeggino
  - stendino
  - asse da stiro
  - scala
  - bicicletta
  - ombrello
  - ventaglio
  - metro
  - occhiali
  - ferro
  - tubo
  - gomma
  - ramo
  - canna
  - arco
  - braccio
  - gamba
  - dito
  - schiena
  - collo
