format: 3
clue: È un gioco d'azzardo
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Giochi in cui si scommette, Giochi a soldi]
within: [gioco]

familiar:
  - poker
  - roulette
  - blackjack
  - slot machine
  - gratta e vinci
  - lotto
  - SuperEnalotto
  - bingo
  - dadi
  - scommesse

entries:
  - lotteria
  - baccarat
  - chemin de fer
  - videopoker
  - Totocalcio
  - schedina
  - Totip
  - Win for Life
  - "10eLotto"
  - Eurojackpot
  - keno
  - sette e mezzo
  - gioco delle tre carte
  - zecchinetta
  - bestia
  - morra
  - corse dei cavalli
  - tombola
  - mercante in fiera
  - testa o croce
  - telesina
  - teresina
  - craps
  - macchinette
  - videolottery
  - riffa
  - Enalotto
  - Totogol
  - ippica
  - faraone: {kind: altro}
  - pachinko
