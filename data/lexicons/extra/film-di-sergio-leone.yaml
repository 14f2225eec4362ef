format: 3
clue: È un film di Sergio Leone
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film diretti da Sergio Leone, Filmografia di Sergio Leone]
within: [film, cartone-animato]

familiar:
  - Per un pugno di dollari
  - Per qualche dollaro in più
  - "Il buono, il brutto, il cattivo"
  - C'era una volta il West
  - C'era una volta in America

entries:
  - Giù la testa
  - Il colosso di Rodi

disputed:
  - Il mio nome è Nessuno
