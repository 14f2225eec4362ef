format: 3
clue: È un personaggio di Stranger Things
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Stranger Things]

familiar:
  - Undici
  - Mike: {kind: personaggio}
  - Will
  - Dustin
  - Lucas
  - Max
  - Hopper
  - Steve

entries:
  - Eleven
  - Undi
  - Joyce
  - Nancy
  - Jonathan
  - Robin: {kind: personaggio}
  - Eddie
  - Billy
  - Erica
  - Murray
  - Bob
  - Barbara
  - Barb
  - Vecna
  - Henry Creel
  - Demogorgone
  - Mind Flayer
  - Dottor Brenner
  - Argyle: {kind: altro}
  - Suzie
  - Karen
  - Holly: {kind: personaggio}
  - Alexei
  - Chrissy
  - Kali
