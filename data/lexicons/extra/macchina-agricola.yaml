format: 3
clue: È una macchina o un attrezzo agricolo
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Attrezzi agricoli, Attrezzi del contadino, Lo usa il contadino, Serve per coltivare la terra]
within: [cosa]

familiar:
  - trattore
  - aratro
  - zappa
  - vanga
  - rastrello
  - falce
  - forcone
  - mietitrebbia
  - carriola
  - pala: {kind: attrezzo}

entries:
  - forca
  - trebbiatrice
  - mietitrice
  - seminatrice
  - falciatrice
  - erpice
  - fresa
  - motozappa
  - motocoltivatore
  - imballatrice
  - pressa
  - rotoballe
  - voltafieno
  - ranghinatore
  - spandiconcime
  - irroratrice
  - atomizzatore
  - irrigatore
  - vendemmiatrice
  - trinciatrice
  - mungitrice
  - abbacchiatore
  - rullo
  - rimorchio
  - carro
  - giogo
  - piccone
  - falcetto
  - roncola
  - accetta
  - cesoie
  - motosega
  - decespugliatore
  - setaccio
  - correggiato
  - torchio
  - tino
  - gerla
  - cesto
  - secchio
  - annaffiatoio
  - scala
