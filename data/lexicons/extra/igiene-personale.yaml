format: 3
clue: Serve per l'igiene personale
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Igiene personale, Si usa per l'igiene personale, Prodotto per l'igiene, Prodotto per l'igiene personale, Viene utilizzato per l'igiene personale]
within: [cosa]

familiar:
  - sapone
  - shampoo
  - bagnoschiuma
  - dentifricio
  - spazzolino
  - deodorante
  - carta igienica
  - spugna
  - asciugamano
  - pettine

entries:
  - saponetta
  - acqua
  - balsamo
  - docciaschiuma
  - detergente intimo
  - collutorio
  - filo interdentale
  - scovolino
  - cotton fioc
  - cotone
  - salvietta
  - fazzoletto
  - assorbente
  - tampone
  - salvaslip
  - pannolino
  - rasoio
  - lametta
  - schiuma da barba
  - dopobarba
  - tagliaunghie
  - forbicine
  - limetta
  - pinzetta
  - spazzola
  - borotalco
  - gel igienizzante
  - scrub
  - latte detergente
  - struccante
  - pietra pomice
  - accappatoio
  - doccia
  - vasca
  - bidet: {kind: igiene}
  - lavandino
  - phon
  - crema
  - detergente
  - sapone liquido
  - sapone intimo
  - shampoo secco
  - sali da bagno
  - tonico
  - lozione
  - disinfettante
  - igienizzante
  - stuzzicadenti
  - dischetto struccante
  - ovatta
  - coppetta mestruale
  - pannolone
  - lima
  - spazzolino per unghie
  - guanto di crine
  - pennello da barba
  - telo da bagno
  - lavabo
  - acqua micellare
  - tronchesino

disputed:
  - profumo
  - ceretta
  - gel

wrong:
  - rossetto
  - mascara
  - ombretto
  - fondotinta
