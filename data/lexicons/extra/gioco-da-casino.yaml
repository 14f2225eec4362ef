format: 3
clue: È un gioco da casinò
coverage: common
theme: svago
difficulty: hard
source: model-written
tails: [free]
wordings: [Si gioca al casinò]
within: [gioco, gioco-di-carte]

familiar:
  - roulette
  - poker
  - blackjack
  - slot machine
  - dadi
  - baccarat

entries:
  - ventuno
  - macchinette
  - craps
  - chemin de fer
  - punto banco
  - trente et quarante  # ok: spelling
  - Texas hold'em: {kind: gioco}
  - videopoker
  - poker caraibico
  - Omaha
  - keno
  - bingo
  - ruota della fortuna
  - sic bo
  - pai gow
  - pachinko
  - boule
  - telesina

disputed:
  - sette e mezzo
  - scommesse
  - lotteria
  - carte: {kind: gioco}
  - gratta e vinci
  - ramino
  - tombola
