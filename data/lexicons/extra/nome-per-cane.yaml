format: 3
clue: È un nome per un cane
coverage: partial
theme: parole
difficulty: hard
source: model-written
wordings: [Nomi per cani, Nomi di cani, Come chiamare un cane]

familiar:
  - Fido
  - Bobby
  - Rex
  - Lilli
  - Luna
  - Rocky
  - Pluto
  - Briciola
  - Fuffi: {kind: altro}
  - Lucky
  - Birillo
  - Laika

entries:
  - Argo
  - Ares
  - Achille
  - Asia
  - Balto
  - Bella
  - Billy
  - Birba
  - Black: {kind: altro}
  - Buddy
  - Charlie
  - Chicco
  - Diana
  - Dick
  - Duca
  - Ettore
  - Fiocco
  - Full
  - Jack
  - Kira
  - Lady
  - Lampo
  - Lassie
  - Leo
  - Lola
  - Maya
  - Max
  - Mia
  - Milo
  - Molly
  - Nerone: {kind: nome}
  - Nina
  - Oliver
  - Otto
  - Pallino: {kind: altro}
  - Pepe
  - Pippo
  - Poldo
  - Pongo
  - Rocco
  - Sasha
  - Snoopy
  - Spike
  - Stella
  - Thor
  - Toby
  - Trilly: {kind: altro}
  - Ugo
  - Whisky
  - Zeus
  - Zoe
