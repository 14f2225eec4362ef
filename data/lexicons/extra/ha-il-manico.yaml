format: 3
clue: Ha il manico
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Ha un manico o un'impugnatura]
within: [cosa]

familiar:
  - scopa
  - padella
  - tazza
  - pentola
  - ombrello
  - martello
  - coltello
  - borsa
  - valigia
  - secchio

entries:
  - tazzina
  - boccale
  - brocca
  - caraffa
  - teiera
  - caffettiera
  - bollitore
  - anfora
  - mestolo
  - cucchiaio
  - forchetta
  - colino
  - scolapasta
  - frusta
  - mattarello
  - cestino
  - sacchetto
  - cartella
  - trolley
  - annaffiatoio
  - pala
  - paletta
  - vanga
  - zappa
  - rastrello
  - piccone
  - ascia
  - falce
  - sega
  - cacciavite
  - cazzuola
  - pennello
  - carriola
  - spazzola
  - spazzolino
  - rasoio
  - phon
  - specchio
  - lente d'ingrandimento
  - ferro da stiro
  - mocio
  - battipanni
  - racchetta
  - mazza
  - retino
  - spada
  - pugnale
  - bastone
  - chitarra
  - violino
