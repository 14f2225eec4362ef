format: 3
clue: È una guerriera Sailor
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Guerriere Sailor, Guerriere di Sailor Moon, Nomi delle guerriere Sailor]
within: [personaggio-dei-cartoni]

familiar:
  - Sailor Moon: {aliases: [Moon, Bunny, Usagi]}
  - Sailor Mercury: {aliases: [Mercury, Sailor Mercurio, Mercurio, Amy, Ami]}
  - Sailor Mars: {aliases: [Mars, Sailor Marte, Marte, Rea, Rei]}
  - Sailor Jupiter: {aliases: [Jupiter, Sailor Giove, Giove, Morea, Makoto]}
  - Sailor Venus: {aliases: [Venus, Sailor Venere, Venere, Marta, Minako]}
  - Sailor Chibiusa: {aliases: [Chibiusa, Sailor Chibi Moon]}

entries:
  - Sailor Pluto: {aliases: [Pluto, Plutone, Sidia, Setsuna]}
  - Sailor Uranus: {aliases: [Uranus, Urano, Heles, Haruka]}
  - Sailor Neptune: {aliases: [Neptune, Nettuno, Milena, Michiru]}
  - Sailor Saturn: {aliases: [Saturn, Saturno, Ottavia, Hotaru]}
  - Sailor Starlights
  - Sailor Galaxia: {aliases: [Galaxia]}
  - Sailor Chibi Chibi: {aliases: [Chibi Chibi]}
