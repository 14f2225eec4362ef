format: 3
clue: È un posto dove si va a mangiare
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Locali dove si mangia, Locali di ristorazione, Tipi di ristoranti]

familiar:
  - ristorante
  - pizzeria
  - trattoria
  - osteria
  - fast food
  - bar
  - agriturismo
  - pub
  - sushi: {kind: altro}
  - cinese

entries:
  - mensa
  - tavola calda
  - self-service
  - rosticceria
  - paninoteca
  - piadineria
  - hamburgeria
  - kebabbaro: {kind: negozio}
  - braceria
  - steakhouse
  - friggitoria
  - spaghetteria
  - creperia
  - gelateria
  - pasticceria
  - birreria
  - enoteca
  - bistrot
  - brasserie
  - taverna
  - locanda
  - bacaro
  - rifugio
  - baita
  - autogrill
  - chiosco
  - food truck
  - sagra
  - pokeria
  - all you can eat
  - giapponese
  - messicano
  - indiano
  - thailandese
  - greco
  - vegano
  - di pesce
  - stellato
