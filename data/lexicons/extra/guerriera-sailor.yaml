format: 3
clue: È una guerriera Sailor
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Guerriere Sailor, Guerriere di Sailor Moon, Nomi delle guerriere Sailor]
within: [personaggio-dei-cartoni]

familiar:
  - Sailor Moon
  - Sailor Mercury
  - Sailor Mars
  - Sailor Jupiter
  - Sailor Venus
  - Sailor Chibiusa

entries:
  - Moon: {kind: altro}
  - Bunny: {kind: altro}
  - Usagi: {kind: altro}
  - Mercury: {kind: altro}
  - Sailor Mercurio
  - Mercurio: {kind: altro}
  - Amy: {kind: altro}
  - Ami: {kind: altro}
  - Mars: {kind: altro}
  - Sailor Marte
  - Marte: {kind: altro}
  - Rea: {kind: altro}
  - Rei: {kind: altro}
  - Jupiter: {kind: altro}
  - Sailor Giove
  - Giove: {kind: altro}
  - Morea: {kind: altro}
  - Makoto
  - Venus: {kind: altro}
  - Sailor Venere
  - Venere: {kind: altro}
  - Marta: {kind: altro}
  - Minako
  - Chibiusa: {kind: altro}
  - Sailor Chibi Moon
  - Sailor Pluto
  - Pluto: {kind: altro}
  - Plutone: {kind: altro}
  - Sidia: {kind: altro}
  - Setsuna
  - Sailor Uranus
  - Uranus: {kind: altro}
  - Urano: {kind: altro}
  - Heles: {kind: altro}
  - Haruka
  - Sailor Neptune
  - Neptune: {kind: altro}
  - Nettuno: {kind: altro}
  - Milena: {kind: altro}
  - Michiru
  - Sailor Saturn
  - Saturn: {kind: altro}
  - Saturno: {kind: altro}
  - Ottavia: {kind: altro}
  - Hotaru
  - Sailor Starlights
  - Sailor Galaxia
  - Sailor Chibi Chibi
