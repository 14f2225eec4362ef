format: 3
clue: È un tipo di cioccolato
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Gusti di cioccolato, Varietà di cioccolato, Tipi di cioccolata]

familiar:
  - fondente
  - al latte
  - bianco
  - alle nocciole
  - gianduia

entries:
  - nero
  - nocciolato
  - extra fondente
  - amaro
  - ruby
  - rosa
  - di Modica
  - al peperoncino
  - all'arancia
  - alla menta
  - al pistacchio
  - alle mandorle
  - al caramello
  - al caffè
  - al cocco
  - al sale
  - al riso soffiato
  - al liquore
  - ripieno
  - cremino: {kind: dolce}
  - crudo
  - in polvere
  - di copertura
  - senza zucchero
  - biondo
  - Dubai
  - spalmabile
  - al rum
  - alla fragola
  - al lampone
  - al limone
  - allo zenzero
  - alla vaniglia
  - ai cereali
  - plastico
  - vegano
  - svizzero
  - belga
