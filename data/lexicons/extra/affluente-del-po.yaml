format: 3
clue: È un affluente del Po
coverage: common
theme: geografia
difficulty: hard
source: model-written
wordings: [Fiumi che sfociano nel Po, Fiumi che si gettano nel Po]
within: [fiume]

familiar:
  - Ticino: {kind: fiume}
  - Adda
  - Oglio
  - Mincio
  - Tanaro
  - Dora Baltea
  - Dora Riparia
  - Trebbia

entries:
  - Sesia
  - Lambro
  - Olona
  - Agogna
  - Orco: {kind: fiume}
  - Stura di Lanzo
  - Stura
  - Pellice
  - Varaita
  - Maira: {kind: fiume}
  - Scrivia
  - Taro
  - Parma: {kind: fiume}
  - Enza: {kind: fiume}
  - Secchia
  - Panaro
  - Nure
  - Arda
  - Tidone
  - Staffora
  - Curone
  - Crostolo
  - Sangone
  - Chisola: {kind: fiume}
  - Malone: {kind: fiume}
  - Terdoppio

disputed:
  - Bormida: {kind: fiume}
  - Serio
  - Brembo: {kind: fiume}
  - Reno
  - Chiese

wrong:
  - Adige
  - Tevere
  - Arno
  - Piave
