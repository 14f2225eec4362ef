format: 3
clue: Si trova in una camera d'albergo
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Cose in una camera d'albergo, In una stanza d'albergo, In una camera d'hotel, In una stanza d'hotel]

familiar:
  - letto
  - cuscino
  - armadio
  - televisore
  - asciugamano
  - minibar
  - telefono
  - comodino
  - doccia
  - lampada
  - valigia
  - specchio

entries:
  - frigobar
  - frigorifero
  - cassaforte
  - chiave
  - materasso
  - lenzuolo
  - coperta
  - gruccia
  - appendiabiti
  - scrivania
  - tavolo
  - sedia
  - poltrona
  - divano
  - quadro
  - tenda
  - finestra
  - porta
  - balcone
  - tappeto
  - abat-jour
  - presa
  - telecomando
  - sveglia
  - condizionatore
  - wi-fi
  - bollitore
  - bicchiere
  - acqua
  - cestino
  - Bibbia
  - bagno
  - vasca
  - lavandino
  - water
  - bidet
  - accappatoio
  - ciabatte
  - asciugacapelli
  - sapone
  - shampoo
  - bagnoschiuma
  - carta igienica
