format: 3
clue: È una creatura mitologica
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [size, free]
wordings: [Mostri mitologici, Esseri mitologici, Creature della mitologia]
within: [creatura-fantastica, personaggio-mitologico]

familiar:
  - Minotauro
  - centauro: {kind: creatura}
  - sirena: {kind: creatura}
  - ciclope
  - Medusa
  - Pegaso
  - Cerbero
  - Idra
  - fenice: {kind: creatura}
  - Sfinge
  - Chimera
  - grifone: {kind: creatura}
  - drago: {kind: creatura}
  - unicorno

entries:
  - arpia
  - satiro
  - fauno
  - ninfa
  - tritone
  - Gorgone
  - Scilla
  - Cariddi
  - Polifemo
  - titano
  - gigante: {kind: creatura}
  - Tifone
  - Echidna
  - Pitone
  - Argo
  - Gerione
  - Ortro
  - Ladone
  - leone di Nemea
  - lamia
  - Erinni: {kind: altro}
  - Furie: {kind: altro}
  - driade
  - naiade
  - nereide
  - sileno
  - ippocampo: {kind: creatura}
  - ippogrifo
  - basilisco
  - manticora
  - Kraken
  - Leviatano
  - Fenrir
  - Sleipnir
  - valchiria
  - troll
  - elfo
  - nano
  - golem
  - genio: {kind: creatura}
  - banshee
  - kappa
  - kitsune
  - Garuda
  - naga
  - roc
  - viverna
  - licantropo

disputed:
  - vampiro: {kind: creatura}
  - fata
  - gnomo
  - folletto
  - orco
  - yeti
  - mostro di Loch Ness

wrong:
  - Puffo: {kind: altro}
  - Pokémon
  - hobbit
  - alieno
