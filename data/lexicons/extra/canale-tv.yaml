format: 3
clue: È un canale televisivo
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Canali TV, Reti televisive, Emittenti televisive, Canali della televisione]

familiar:
  - Rai 1
  - Rai 2
  - Rai 3
  - Rete 4
  - Canale 5
  - Italia 1
  - La7
  - TV8
  - Nove
  - Boing
  - Rai YoYo
  - Real Time
  - Cartoonito

entries:
  - Rai 4
  - Rai 5
  - Rai Gulp
  - Rai Movie
  - Rai Premium
  - Rai Storia
  - Rai Scuola
  - Rai Sport
  - Rai News 24
  - Rai News
  - Italia 2
  - La5
  - La7d
  - Canale 20
  - Iris
  - Cine34
  - Focus: {kind: marca}
  - Top Crime
  - Mediaset Extra
  - TGcom24
  - Twentyseven
  - Cielo
  - DMAX
  - Giallo: {kind: altro}
  - K2: {kind: altro}
  - Frisbee
  - Super!
  - Food Network
  - HGTV
  - Motor Trend
  - Warner TV
  - TV2000
  - QVC
  - Sportitalia
  - SuperTennis
  - Eurosport
  - Sky Uno
  - Sky Cinema
  - Sky Sport
  - Sky TG24
  - Sky Atlantic
  - Sky Arte
  - Sky Serie
  - MTV: {kind: marca}
  - VH1
  - Deejay TV
  - Radio Italia TV
  - Disney Channel
  - Disney Junior
  - Cartoon Network
  - Nickelodeon
  - Nick Jr.
  - Boomerang
  - DeAKids
  - Comedy Central
  - Discovery Channel
  - Discovery
  - National Geographic
  - History Channel
  - Fox: {kind: marca}
  - Gambero Rosso
  - Paramount Channel
  - BBC: {kind: marca}
  - CNN: {kind: marca}
  - NBC
  - ABC
  - CBS
  - HBO: {kind: marca}
  - Al Jazeera
  - Euronews
  - Telemontecarlo
  - Telelombardia
  - Telenorba
  - Rai: {kind: marca}
  - Mediaset
  - Sky

disputed:
  - DAZN
  - Netflix
