format: 3
clue: È un addobbo di Natale
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Decorazioni natalizie, Addobbi natalizi, Ornamenti di Natale]

familiar:
  - pallina
  - luci
  - stella
  - puntale
  - ghirlanda
  - festone
  - albero
  - presepe
  - angelo
  - candela
  - fiocco

entries:
  - lucine
  - campanella
  - nastro
  - fili d'argento
  - capelli d'angelo
  - pigna
  - vischio
  - agrifoglio
  - pungitopo: {kind: altro}
  - stella di Natale: {kind: altro}
  - stella cometa: {kind: altro}
  - corona
  - centrotavola
  - calza
  - bastoncino di zucchero: {kind: altro}
  - omino di pan di zenzero
  - cioccolatini
  - Babbo Natale
  - renna
  - slitta
  - elfo: {kind: altro}
  - gnomo: {kind: altro}
  - pupazzo di neve
  - fiocco di neve
  - neve finta
  - ghiacciolo
  - pacchetto
  - schiaccianoci
  - palla di neve
  - lanterna
  - luminarie
  - calendario dell'Avvento
  - vetrofania
  - perline
  - arance essiccate
  - trenino
  - palla
  - sfera
  - cometa
  - angioletto
  - campana
  - abete
  - pino
  - candeliere
  - candelabro
  - portacandele
  - statuine
  - capanna
  - muschio
  - Re Magi
  - Befana
  - folletto
  - orsetto
  - soldatino
  - cavallo a dondolo
  - carillon
  - sonaglio
  - cuore
  - stellina
  - coccarda
  - bacche
  - cannella
  - biscotti
  - caramelle
  - fuoriporta
  - brillantini
  - led
