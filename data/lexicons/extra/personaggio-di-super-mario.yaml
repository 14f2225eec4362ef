format: 3
clue: È un personaggio di Super Mario
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Personaggi di Mario Bros, Personaggi di Mario Kart, Super Mario]
within: [personaggio-dei-videogiochi]

familiar:
  - Mario: {kind: personaggio}
  - Luigi
  - Peach
  - Bowser
  - Yoshi
  - Toad
  - Wario
  - Waluigi
  - Daisy: {kind: personaggio}
  - Donkey Kong

entries:
  - Rosalinda
  - Toadette
  - Bowser Junior
  - Koopa
  - Goomba
  - Boo
  - Re Boo
  - Tipo Timido
  - Lakitu
  - Kamek
  - Strutzi
  - Diddy Kong
  - Pauline
  - Pianta Piranha
  - Tartosso
  - Skelobowser
  - Bob-omba
  - Pallottolo Bill
  - Categnaccio
  - Sfavillotto
  - Baby Mario
  - Baby Luigi
  - Baby Peach
  - Mario Metallo
  - Mastro Toad
  - Cappy
  - Ludwig
  - Lemmy
  - Larry
  - Iggy
  - Morton
  - Roy
  - Wendy
