format: 3
clue: È un personaggio di Dragon Ball
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Dragon Ball, Personaggi di Dragon Ball Z, Personaggi di Dragonball]
within: [personaggio-dei-cartoni]

familiar:
  - Goku
  - Vegeta
  - Gohan
  - Junior: {kind: personaggio}
  - Crilin
  - Bulma
  - Freezer
  - Cell
  - Majin Bu
  - Trunks
  - Maestro Muten

entries:
  - Kakaroth
  - Muten
  - Goten
  - Chichi
  - Yamcha
  - Tensing
  - Tenshinhan
  - Rif: {kind: altro}
  - Jiaozi
  - C-16
  - C-17
  - C-18
  - Dottor Gelo
  - Mr. Satan
  - Videl
  - Pan
  - Bra
  - Radish
  - Nappa
  - Bardack
  - Broly
  - Beerus
  - Whis
  - Jiren
  - Hit
  - Zamasu
  - Black Goku
  - Zeno
  - Shenron
  - Re Kaioh
  - Kaioshin
  - Dende
  - Popo
  - Supremo
  - Balzar
  - Karin
  - Jirobay
  - Olong
  - Pual
  - Lunch
  - Pilaf
  - Ginew
  - Zarbon
  - Dodoria
  - Cooler
  - Babidi
  - Darbula
  - Gotenks
  - Vegeth
  - Vegetto
  - Gogeta
  - Ub
  - Baby
  - Baba
