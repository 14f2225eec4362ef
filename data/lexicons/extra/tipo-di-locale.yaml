format: 2
clue: È un locale dove si mangia o si beve
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Tipi di locali, Posti dove si mangia, Posti dove mangiare fuori]

familiar:
  - ristorante
  - pizzeria
  - bar
  - trattoria
  - pub
  - osteria
  - gelateria
  - fast food
  - pasticceria
  - paninoteca
  - mensa

entries:
  - agriturismo
  - birreria
  - enoteca
  - taverna
  - locanda
  - bettola
  - bistrot
  - brasserie
  - caffè
  - caffetteria
  - sala da tè
  - tavola calda
  - self-service
  - rosticceria
  - friggitoria
  - piadineria
  - creperia
  - hamburgeria
  - spaghetteria
  - braceria
  - steakhouse
  - kebab
  - sushi bar
  - pokeria
  - yogurteria
  - chiosco
  - food truck
  - autogrill
  - rifugio
  - bacaro
  - wine bar
  - piano bar
  - discoteca
  - night club
  - saloon
  - vineria
  - cantina
  - fraschetta
  - baita
  - buffet
  - sushi
  - kebabberia
  - focacceria
  - panineria
  - toasteria
  - bruschetteria
  - risotteria
  - polleria
  - griglieria
  - churrascaria
  - cioccolateria
  - cornetteria
  - latteria
  - frullateria
  - birrificio
  - diner
  - drive-in
  - chiringuito
