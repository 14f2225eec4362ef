format: 2
clue: È un gioco enigmistico
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Giochi della Settimana Enigmistica]

familiar:
  - cruciverba
  - rebus
  - sudoku
  - anagramma
  - indovinello
  - unisci i puntini
  - trova le differenze
  - labirinto
  - crucipuzzle

entries:
  - sciarada
  - crittografia
  - acrostico
  - palindromo
  - bifronte
  - zeppa
  - scarto
  - cambio di lettera
  - lucchetto
  - incastro
  - bersaglio
  - cornici concentriche
  - incroci obbligati
  - parole crociate crittografate
  - annerisci gli spazi
  - aguzzate la vista
  - quiz
  - enigma
  - kakuro
  - crucintarsio
  - quadrato magico
  - trova l'intruso
  - cerniera: {kind: altro}
  - aggiunta
  - intarsio
  - rompicapo
