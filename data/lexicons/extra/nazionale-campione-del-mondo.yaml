format: 3
clue: È una nazionale che ha vinto i Mondiali di calcio
coverage: complete
theme: svago
difficulty: hard
source: model-written
wordings: [Nazionali che hanno vinto i Mondiali, Paesi campioni del mondo di calcio, Vincitrici dei Mondiali di calcio, Nazioni che hanno vinto la Coppa del Mondo, Nazionali campioni del mondo di calcio]

familiar:
  - Italia: {kind: nazione}
  - Brasile
  - Germania: {kind: nazione}
  - Argentina: {kind: nazione}
  - Francia: {kind: nazione}
  - Spagna: {kind: nazione}
  - Inghilterra
  - Uruguay

entries:
  - Germania Ovest: {kind: nazione}

disputed:
  - Stati Uniti
  - Norvegia
  - Giappone
