format: 3
clue: È un piatto con le patate
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Modi di cucinare le patate, Ricette con le patate, Piatti a base di patate, Cibi a base di patate]

familiar:
  - patatine fritte
  - purè
  - patate al forno
  - gnocchi: {kind: piatto}
  - patate lesse
  - crocchette

entries:
  - fritte
  - al forno
  - arrosto: {kind: piatto}
  - lesse
  - bollite
  - gattò
  - insalata di patate
  - pasta e patate
  - polpo e patate
  - frittata di patate
  - tortilla: {kind: piatto}
  - rösti
  - gratin
  - patate duchessa
  - al cartoccio
  - in padella
  - al vapore
  - in umido
  - ripiene
  - chips
  - patatas bravas
  - frico
  - insalata russa
  - riso patate e cozze
  - pollo con patate
  - spezzatino con patate
  - vellutata di patate
  - pizza con patate
  - sformato di patate
  - fish and chips
  - tortel di patate
  - patate novelle
  - patate sabbiose
  - patate Hasselback
  - patate alla lionese
  - patate alla savoiarda
  - patate 'mpacchiuse
  - patate e peperoni
  - patate e fagiolini
  - baccalà con patate
  - crocchè
  - culurgiones
  - tiella
  - gröstl
  - tartiflette
  - aligot
  - poutine
  - moussaka
