format: 3
clue: È un Pokémon leggendario
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Pokémon leggendari e misteriosi]
within: [pokemon]

familiar:
  - Mewtwo
  - Mew
  - Articuno
  - Zapdos
  - Moltres
  - Lugia
  - Ho-Oh
  - Rayquaza
  - Arceus

entries:
  - Raikou
  - Entei
  - Suicune
  - Celebi
  - Regirock
  - Regice
  - Registeel
  - Regigigas
  - Latias
  - Latios
  - Kyogre
  - Groudon
  - Jirachi
  - Deoxys
  - Uxie
  - Mesprit
  - Azelf
  - Dialga
  - Palkia
  - Giratina
  - Heatran
  - Cresselia
  - Darkrai
  - Shaymin
  - Manaphy
  - Victini
  - Cobalion
  - Terrakion
  - Virizion
  - Tornadus
  - Thundurus
  - Landorus
  - Reshiram
  - Zekrom
  - Kyurem
  - Xerneas
  - Yveltal
  - Zygarde
  - Solgaleo
  - Lunala
  - Necrozma
  - Tapu Koko
  - Zacian
  - Zamazenta
  - Eternatus
  - Calyrex
  - Koraidon
  - Miraidon

wrong:
  - Pikachu
  - Charizard
