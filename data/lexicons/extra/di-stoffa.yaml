format: 3
clue: È fatto di stoffa
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Oggetti di tessuto]
within: [cosa]

familiar:
  - maglietta
  - vestito
  - tovaglia
  - tenda
  - lenzuolo
  - pantaloni
  - camicia
  - fazzoletto
  - cuscino
  - bandiera
  - asciugamano

entries:
  - gonna
  - giacca
  - cappotto
  - felpa
  - pigiama
  - mutande
  - calzini
  - cravatta
  - sciarpa
  - foulard
  - bandana
  - cappello
  - guanti
  - grembiule
  - accappatoio
  - bavaglino
  - tovagliolo
  - strofinaccio
  - presina
  - straccio
  - federa
  - coperta
  - copriletto
  - tappeto
  - arazzo
  - divano
  - poltrona
  - paralume
  - sipario
  - borsa
  - zaino
  - astuccio
  - sacco
  - bambola
  - peluche
  - ombrello
  - ombrellone
  - amaca
  - vela
  - paracadute
  - aquilone
  - tela
  - nastro
  - toppa
  - benda
