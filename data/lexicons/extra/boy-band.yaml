format: 3
clue: È una boy band
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Boy band, Boyband, Boy band famose]
within: [cantante]

familiar:
  - One Direction
  - Backstreet Boys
  - Take That
  - BTS
  - Blue
  - Jonas Brothers
  - NSYNC

entries:
  - Westlife
  - Boyzone
  - New Kids on the Block
  - Five
  - East 17
  - Jackson 5
  - Boyz II Men
  - Big Time Rush
  - 5 Seconds of Summer
  - The Wanted
  - The Vamps
  - Hanson
  - Stray Kids
  - EXO
  - Seventeen
  - BigBang
  - Enhypen
  - Ateez
  - CNCO
  - Menudo
  - Ragazzi Italiani
  - "98 Degrees"
  - New Edition
  - JLS
  - Why Don't We
  - McFly

disputed:
  - Beatles
  - Tokio Hotel
  - Finley
  - Dear Jack
  - Benji e Fede
  - Il Volo
  - Duran Duran
  - Sonohra
