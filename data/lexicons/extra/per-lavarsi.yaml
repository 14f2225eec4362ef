format: 3
clue: Serve per lavarsi
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Per lavarsi, Si usa per lavarsi, Prodotto per lavarsi, Prodotto usato per lavarsi, Prodotto che si usa per lavarsi, Prodotto che serve per lavarsi, Viene utilizzato per lavarsi]
within: [cosa]

familiar:
  - sapone
  - acqua
  - shampoo
  - bagnoschiuma
  - spugna
  - doccia
  - dentifricio
  - spazzolino
  - asciugamano
  - vasca
  - balsamo

entries:
  - saponetta
  - docciaschiuma
  - sapone liquido
  - detergente
  - detergente intimo
  - bidet: {kind: igiene}
  - lavandino
  - lavabo
  - rubinetto
  - accappatoio
  - collutorio
  - filo interdentale
  - scrub
  - guanto di crine
  - spazzola
  - salvietta
  - sali da bagno
  - olio da bagno
  - bomba da bagno
  - shampoo secco
  - latte detergente
  - acqua micellare
  - bacinella
  - catino
  - tinozza
  - cuffia da doccia
  - pietra pomice
  - gel igienizzante
  - sapone intimo
  - sapone di Marsiglia
  - gel doccia
  - schiuma
  - doccino
  - soffione
  - acqua calda
  - brocca
  - mastello
  - manopola
  - telo
  - esfoliante
  - lavamani
  - spazzolino elettrico

disputed:
  - deodorante
  - phon
  - cotton fioc
  - borotalco
  - struccante

wrong:
  - rossetto
  - mascara
  - ombretto
  - fondotinta
  - smalto
