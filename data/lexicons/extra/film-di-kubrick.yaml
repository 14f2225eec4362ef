format: 3
clue: È un film di Stanley Kubrick
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film diretti da Stanley Kubrick, Filmografia di Stanley Kubrick, Film di Kubrick]
within: [film, cartone-animato]

familiar:
  - Shining
  - Arancia meccanica
  - "2001: Odissea nello spazio"
  - Full Metal Jacket

entries:
  - Eyes Wide Shut
  - Barry Lyndon
  - Il dottor Stranamore
  - Lolita: {kind: titolo}
  - Spartacus
  - Orizzonti di gloria
  - Rapina a mano armata
  - Il bacio dell'assassino
  - Paura e desiderio
