format: 3
clue: È una squadra NBA
coverage: complete
theme: svago
difficulty: hard
source: model-written
wordings: [Squadre di basket americane, Franchigie NBA]

familiar:
  - Los Angeles Lakers
  - Chicago Bulls
  - Boston Celtics
  - Golden State Warriors
  - Miami Heat
  - New York Knicks
  - San Antonio Spurs

entries:
  - Los Angeles
  - Bulls
  - Chicago
  - Celtics
  - Boston
  - Warriors
  - Golden State
  - Heat
  - Miami
  - Knicks
  - New York
  - Spurs
  - San Antonio
  - Atlanta Hawks
  - Hawks
  - Atlanta
  - Brooklyn Nets
  - Brooklyn
  - Charlotte Hornets
  - Charlotte
  - Cleveland Cavaliers
  - Cleveland
  - Dallas Mavericks
  - Dallas
  - Denver Nuggets
  - Denver
  - Detroit Pistons
  - Detroit
  - Houston Rockets
  - Rockets: {kind: altro}
  - Houston
  - Indiana Pacers
  - Indiana
  - Los Angeles Clippers
  - Memphis Grizzlies
  - Memphis
  - Milwaukee Bucks
  - Milwaukee
  - Minnesota Timberwolves
  - Minnesota
  - New Orleans Pelicans
  - Pelicans
  - New Orleans: {kind: altro}
  - Oklahoma City Thunder
  - Thunder: {kind: altro}
  - Oklahoma City
  - Oklahoma
  - Orlando Magic
  - Magic
  - Orlando
  - Philadelphia 76ers
  - Philadelphia
  - Phoenix Suns
  - Phoenix
  - Portland Trail Blazers
  - Portland
  - Sacramento Kings
  - Sacramento
  - Toronto Raptors
  - Toronto: {kind: squadra}
  - Utah Jazz
  - Jazz: {kind: altro}
  - Utah
  - Washington Wizards
  - Washington

disputed:
  - Seattle SuperSonics
  - New Jersey Nets
  - Charlotte Bobcats
