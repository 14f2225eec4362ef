format: 3
clue: Ci si dorme sopra
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Cose su cui si dorme, Giacigli, Letti e giacigli]
within: [cosa]

familiar:
  - letto matrimoniale
  - letto singolo
  - letto a castello
  - culla
  - divano letto
  - amaca
  - branda
  - materasso
  - sacco a pelo

entries:
  - brandina
  - letto
  - lettino
  - letto a baldacchino
  - letto a una piazza e mezza
  - letto a scomparsa
  - letto a soppalco
  - letto contenitore
  - letto ad acqua
  - king size
  - futon
  - tatami
  - cuccetta
  - divano
  - poltrona
  - sommier
  - ottomana
  - materassino
  - stuoia
  - pagliericcio
  - sdraio: {kind: mobile}
  - barella
  - cuscino
  - cuccia
  - sofà
  - giaciglio
  - lettone
  - letto alla francese
  - letto a due piazze
  - poltrona letto
  - lettiga
  - chaise longue
  - canapè
  - panchina
  - tappeto
  - saccone
  - paglia
  - fieno
  - sedile
  - carrozzina
  - passeggino
