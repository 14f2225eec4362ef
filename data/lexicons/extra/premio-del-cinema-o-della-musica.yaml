format: 3
clue: È un premio del cinema o della musica
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
includes: [premio-cinematografico]
tails: [compound]
wordings: [Premi del cinema e della musica, Premi cinematografici e musicali]

familiar:
  - Grammy
  - Disco d'oro
  - Disco di platino
  - Premio Tenco
  - MTV Award
  - Brit Award
  - Zecchino d'Oro

entries:
  - Grammy Award
  - Disco di diamante
  - Latin Grammy
  - MTV Video Music Award
  - MTV Europe Music Award
  - Billboard Music Award
  - American Music Award
  - Mercury Prize
  - Premio Mia Martini
  - Premio della critica
  - Premio Lunezia
  - Sanremo
  - Eurovision
  - Festivalbar
