format: 2
clue: È un verbo
coverage: partial
theme: parole
difficulty: easy
source: model-written; the word list's infinitives
inflect: none
nouns: [verbo]
tails: [free]
kinds: [verbo]

familiar:
  - mangiare
  - correre
  - dormire
  - giocare
  - bere
  - saltare
  - leggere
  - scrivere
  - parlare
  - ridere
  - andare
  - nuotare
  - volare
  - cantare
  - ballare
  - essere
  - avere
  - fare
  - dire
  - guardare
  - aprire
  - entrare
  - imparare
  - lavare
  - ordinare
  - prendere
  - uscire
  - vedere
  - tagliare
  - zoppicare
  - quadrare
  - ascoltare
  - disegnare
  - incollare
  - usare
