format: 3
clue: È un cibo da fast food
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Cibi da fast food, Si mangia al fast food, Piatti da fast food]
within: [cibo]

familiar:
  - hamburger: {kind: piatto}
  - patatine fritte
  - hot dog
  - cheeseburger
  - pizza
  - kebab: {kind: piatto}
  - pollo fritto
  - panino

entries:
  - patatine: {kind: altro}
  - nuggets
  - crocchette di pollo: {kind: altro}
  - alette di pollo
  - anelli di cipolla
  - crocchetta
  - wrap
  - toast
  - sandwich
  - piadina
  - taco
  - burrito
  - nachos
  - falafel
  - fish and chips
  - Big Mac
  - Happy Meal
  - Whopper
  - milkshake
  - gelato
  - sundae
  - donut
  - muffin

disputed:
  - insalata
  - sushi
  - ketchup
  - Coca-Cola
