format: 3
clue: Si mette sull'albero di Natale
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Cose sull'albero di Natale, Si appende all'albero di Natale, Addobbi per l'albero di Natale]

familiar:
  - pallina
  - luci
  - stella
  - puntale
  - festone
  - angelo
  - fiocco
  - campanella

entries:
  - lucine
  - ghirlanda
  - candela
  - nastro
  - fili d'argento
  - capelli d'angelo
  - pigna
  - stella cometa: {kind: altro}
  - cometa: {kind: altro}
  - bastoncino di zucchero: {kind: altro}
  - omino di pan di zenzero
  - cioccolatino
  - Babbo Natale
  - renna
  - elfo: {kind: altro}
  - gnomo: {kind: altro}
  - pupazzo di neve
  - fiocco di neve
  - neve finta
  - ghiacciolo
  - pacchetto
  - schiaccianoci
  - perline
  - arance essiccate
  - palla
  - angioletto
  - campana
  - cuore
  - stellina
  - bacche
  - biscotto
  - caramella
  - led
