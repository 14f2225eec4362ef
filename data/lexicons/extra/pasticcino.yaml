format: 3
clue: È un pasticcino
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free, place]
wordings: [Tipi di pasticcini, Paste della pasticceria, Pasticceria mignon, Paste dolci]
within: [cibo]

familiar:
  - bignè
  - cannolo
  - cannoncino
  - babà
  - sfogliatella: {kind: dolce}
  - crostatina
  - macaron
  - meringa

entries:
  - diplomatico: {kind: dolce}
  - éclair: {kind: dolce}
  - cestino di frutta
  - tartelletta
  - bacio di dama
  - cassatina
  - coda d'aragosta
  - zeppola: {kind: dolce}
  - maritozzo: {kind: dolce}
  - bombolone: {kind: dolce}
  - pasticciotto: {kind: dolce}
  - pasta di mandorle
  - tartufo: {kind: dolce}
  - pesca dolce
  - millefoglie: {kind: dolce}
  - fiamma
  - funghetto
  - chantilly
  - delizia al limone
  - ventaglio: {kind: dolce}
  - occhio di bue: {kind: dolce}
  - cupcake
  - cornetto
  - amaretto: {kind: dolce}
  - frutta martorana: {kind: dolce}
  - sospiro: {kind: dolce}
  - aragostina
  - choux
  - cannolo siciliano
  - sfogliatina
  - frolla
  - barchetta
  - tortina
  - bavarese
  - mousse  # ok: spelling
  - profiterole
  - zuccottino
  - zuppetta
  - deliziosa
  - africano
  - genovese
  - iris
  - cartoccio
  - ricciarello
  - madeleine
