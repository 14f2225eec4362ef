format: 3
clue: È un mestiere dell'edilizia
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Chi lavora in cantiere, Mestieri edili, Chi costruisce una casa]
within: [mestiere]

familiar:
  - muratore
  - architetto
  - ingegnere
  - geometra
  - idraulico
  - elettricista
  - imbianchino
  - piastrellista
  - carpentiere
  - operaio

entries:
  - manovale
  - capocantiere
  - capomastro
  - direttore dei lavori
  - impresario
  - costruttore
  - progettista
  - gruista
  - escavatorista
  - ruspista
  - ponteggiatore
  - ferraiolo
  - intonacatore
  - stuccatore
  - cartongessista
  - posatore
  - parquettista
  - lattoniere
  - serramentista
  - vetraio
  - fabbro
  - falegname
  - saldatore
  - marmista
  - decoratore
  - restauratore
  - ascensorista
  - asfaltatore
  - topografo
  - geologo
  - arredatore
  - pittore
  - scalpellino
  - tappezziere
  - perito
  - collaudatore
  - urbanista
  - appaltatore
  - caposquadra
