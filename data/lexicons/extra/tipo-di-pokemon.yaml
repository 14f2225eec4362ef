format: 3
clue: È un tipo dei Pokémon
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Tipi elementali dei Pokémon, Elementi dei Pokémon]

familiar:
  - fuoco
  - acqua
  - erba
  - elettro
  - normale
  - psico
  - roccia
  - drago
  - volante

entries:
  - elettrico
  - ghiaccio
  - lotta
  - veleno
  - terra
  - coleottero: {kind: altro}
  - spettro
  - buio
  - acciaio
  - folletto

disputed:
  - astrale
  - metallo
  - oscurità
  - lampo
  - incolore
  - leggendario
