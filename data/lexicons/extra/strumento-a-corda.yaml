format: 3
clue: È uno strumento a corda
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
tails: [size, free]
wordings: [Strumenti musicali a corda, Cordofoni]
within: [strumento-musicale]

familiar:
  - chitarra
  - violino
  - arpa
  - violoncello
  - viola
  - contrabbasso
  - basso
  - mandolino
  - ukulele
  - banjo
  - pianoforte

entries:
  - basso elettrico
  - chitarra elettrica
  - chitarra classica
  - chitarra acustica
  - liuto
  - lira
  - cetra
  - clavicembalo
  - clavicordo
  - spinetta
  - sitar
  - balalaica
  - bouzouki
  - mandola
  - ghironda
  - salterio
  - tiorba
  - viola da gamba
  - viola d'amore
  - ribeca
  - oud
  - koto
  - shamisen
  - kora
  - charango
  - cavaquinho
  - erhu
  - dulcimer
  - berimbau
  - dobro
  - arpa celtica
  - fortepiano
