format: 3
clue: È un cane famoso
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Cani dei cartoni e dei film, Cani celebri, Cani dei cartoni animati, Cani famosi di film e fumetti]

familiar:
  - Pluto
  - Pippo: {kind: personaggio}
  - Snoopy
  - Scooby-Doo: {kind: personaggio}
  - Lassie
  - Rex
  - Lilli
  - Beethoven
  - Hachiko: {kind: altro}
  - Balto
  - Pimpa

entries:
  - Rin Tin Tin: {kind: altro}
  - Laika
  - Biagio: {kind: personaggio}
  - Pongo
  - Peggy
  - Bolt
  - Idefix
  - Milù
  - Odie
  - Brian
  - Nebbia
  - Belle
  - Zanna Bianca
  - Buck
  - Argo
  - Cerbero
  - Toto
  - Marley
  - Muttley
  - Braccobaldo
  - Droopy
  - Spank: {kind: personaggio}
  - Leone il cane fifone: {kind: personaggio}
  - Bluey
  - Bingo
  - Chase
  - Marshall
  - Skye
  - Rubble
  - Clifford
  - Slinky
  - Dug
  - Dante: {kind: personaggio}
  - Nana
  - Toby
  - Spike
  - Gromit
  - Krypto
  - Rantanplan
  - Piccolo aiutante di Babbo Natale
