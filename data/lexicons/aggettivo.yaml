format: 2
clue: È un aggettivo
coverage: partial
theme: parole
difficulty: easy
source: model-written; the word list's adjectives
inflect: gender
nouns: [aggettivo]
includes: [nazionalita]
tails: []
kinds: [aggettivo]

familiar:
  - bello
  - grande
  - piccolo
  - alto
  - buono
  - veloce
  - lento
  - felice
  - rosso
  - caldo
  - freddo
  - dolce
  - nuovo
  - simpatico
  - triste
  - magro
  - gentile
  - enorme
  - intelligente
  - ottimo
  - pesante
  - utile
  - quadrato
  - zuccherato
  - morbido
  - educato
  - allegro
  - noioso
  - rotondo
  - ultimo
