format: 3
clue: È un tipo di insalata
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free, place]
wordings: [Insalate, Varietà di insalata, Nomi di insalate]
within: [cibo]

familiar:
  - lattuga: {kind: verdura}
  - rucola
  - iceberg: {kind: verdura}
  - radicchio
  - valeriana: {kind: verdura}
  - insalata russa
  - insalata di riso
  - insalata mista

entries:
  - romana
  - scarola
  - indivia
  - belga: {kind: verdura}
  - riccia
  - gentilina
  - lollo
  - canasta
  - cappuccina
  - lattughino
  - misticanza
  - cicoria
  - cicorino
  - catalogna
  - puntarelle: {kind: verdura}
  - pan di zucchero
  - trevigiana: {kind: verdura}
  - crescione
  - spinacino
  - tarassaco
  - insalata verde
  - insalata greca
  - Caesar
  - caprese
  - nizzarda
  - capricciosa
  - insalata di mare
  - insalata di pollo
  - insalata di polpo
  - insalata di pasta
  - insalata di patate
  - insalata di pomodori
  - insalata di arance
  - insalata di farro
  - insalata di rinforzo
  - panzanella
  - Waldorf
  - coleslaw
  - pantesca
  - trocadero
  - batavia
  - foglia di quercia
  - lattuga romana
  - barba di frate
  - grumolo
  - castelfranco
  - chioggia
  - mizuna
  - portulaca
  - acetosella
  - insalata di tonno
  - insalatona
  - catalana
  - condiglione
  - cialledda
  - tabulè
  - fattoush
