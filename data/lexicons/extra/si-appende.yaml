format: 3
clue: Si appende
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose appese, Cose che stanno appese]
within: [cosa]

familiar:
  - quadro
  - cappotto
  - specchio
  - calendario
  - lampadario
  - orologio
  - poster
  - panni
  - tenda
  - foto

entries:
  - bucato
  - giacca
  - camicia
  - vestito
  - cappello
  - sciarpa
  - borsa
  - zaino
  - ombrello
  - accappatoio
  - asciugamano
  - grembiule
  - strofinaccio
  - presina
  - mestolo
  - padella
  - gruccia
  - chiavi
  - mensola
  - pensile
  - televisore
  - lavagna
  - bacheca
  - cartina
  - diploma
  - medaglia
  - crocifisso
  - arazzo
  - bandiera
  - striscione
  - cartello
  - insegna
  - festone
  - ghirlanda
  - pallina di Natale
  - calza della Befana
  - vischio
  - lanterna
  - campana
  - acchiappasogni
  - amaca
  - altalena
  - sacco da boxe
  - gabbia
  - vaso
  - salame
  - prosciutto: {kind: altro}
  - caciocavallo: {kind: altro}
  - aglio
  - ciondolo
