format: 3
clue: È un personaggio di One Piece
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di One Piece]
within: [personaggio-dei-cartoni]

familiar:
  - Luffy
  - Zoro
  - Nami
  - Sanji
  - Usop
  - Chopper
  - Nico Robin
  - Franky
  - Brook

entries:
  - Robin: {kind: personaggio}
  - Jinbe
  - Ace: {kind: personaggio}
  - Sabo
  - Shanks
  - Barbabianca
  - Barbanera
  - Gol D. Roger
  - Roger: {kind: personaggio}
  - Bagy
  - Mihawk
  - Crocodile
  - Doflamingo
  - Boa Hancock
  - Trafalgar Law
  - Kidd
  - Kaido
  - Big Mom
  - Katakuri
  - Yamato
  - Oden
  - Garp
  - Dragon
  - Akainu
  - Aokiji
  - Kizaru
  - Sengoku
  - Smoker
  - Kobi
  - Bibi: {kind: personaggio}
  - Arlong
  - Ener
  - Rob Lucci
  - Rayleigh
  - Marco
  - Vegapunk
