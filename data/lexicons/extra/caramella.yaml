format: 3
clue: È una caramella
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, compound, sweet, place, free]
wordings: [Tipi di caramelle, Nomi di caramelle, È un bonbon]
within: [dolciume, marca]

familiar:
  - mou
  - lecca-lecca
  - caramella gommosa
  - mentina
  - liquirizia
  - gelatina: {kind: dolce}
  - orsetto gommoso
  - Rossana: {kind: dolce}
  - Golia
  - Chupa Chups: {kind: dolce}
  - Tic Tac: {kind: dolce}
  - Mentos
  - Goleador: {kind: dolce}
  - Haribo: {kind: dolce}

entries:
  - toffee: {kind: dolce}
  - gommosa
  - gelée
  - Galatine: {kind: dolce}
  - Morositas: {kind: dolce}
  - Fruittella
  - Zigulì: {kind: dolce}
  - Ricola
  - Alpenliebe
  - Dietorelle
  - Polo
  - Halls: {kind: altro}
  - Skittles
  - Sperlari: {kind: dolce}
  - Pastiglie Leone: {kind: dolce}
  - Tabù
  - Saila
  - Valda
  - Fisherman's Friend: {kind: altro}
  - Frisk
  - Pez: {kind: altro}
  - Selz
  - Elah: {kind: altro}
  - Ambrosoli
  - Fruit Joy
  - marshmallow
  - rotella di liquirizia
  - ginevrina
  - pastiglia
  - caramella alla menta
  - caramella al miele
  - caramella al latte
  - caramella alla frutta
  - caramella al limone
  - caramella al caffè
  - caramella d'orzo
  - caramella balsamica
  - caramella frizzante
  - caramella ripiena
  - bastoncino di zucchero
  - fondente
  - Sugus
  - Smint
  - Dufour
  - Werther's
  - Monk's
  - Vicks
  - Starburst
  - Nerds
  - Trolli
  - Charms: {kind: altro}
  - Sanagola

disputed:
  - confetto
  - gomma da masticare
  - Big Babol: {kind: altro}
  - Smarties: {kind: dolce}
  - M&M's: {kind: dolce}
  - cioccolatino

wrong:
  - Girella: {kind: altro}
  - Buondì: {kind: dolce}
  - Kinder Brioss
  - Flauti
