format: 3
clue: È un girl group
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Girl group, Girl band]
within: [cantante]

familiar:
  - Spice Girls
  - Destiny's Child
  - Blackpink
  - Little Mix
  - Pussycat Dolls
  - Fifth Harmony
  - Lollipop: {kind: cantante}

entries:
  - TLC: {kind: cantante}
  - Sugababes
  - All Saints: {kind: cantante}
  - Atomic Kitten
  - Girls Aloud
  - Bananarama
  - Bangles
  - Supremes
  - Ronettes
  - Shirelles
  - En Vogue
  - Salt-N-Pepa
  - Sister Sledge
  - Pointer Sisters
  - Twice
  - Red Velvet: {kind: cantante}
  - Girls' Generation
  - NewJeans
  - Aespa
  - Itzy
  - Le Sserafim
  - Ive
  - 2NE1
  - Mamamoo
  - Katseye
  - Babymetal
  - Las Ketchup
  - t.A.T.u.: {kind: cantante}
  - The Saturdays
  - Runaways: {kind: cantante}
  - Go-Go's
  - Haim
  - Trio Lescano
  - Bambole di pezza
  - Serebro
  - Cleopatra: {kind: altro}
  - Eternal

disputed:
  - Paola e Chiara
