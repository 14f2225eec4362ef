format: 3
clue: È un film di guerra
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film bellici]
within: [film, cartone-animato]

familiar:
  - Salvate il soldato Ryan
  - Full Metal Jacket
  - Apocalypse Now
  - Platoon
  - Pearl Harbor
  - Dunkirk
  - "1917"
  - Rambo: {kind: titolo}

entries:
  - Il cacciatore
  - La sottile linea rossa
  - Bastardi senza gloria
  - American Sniper
  - Fury: {kind: titolo}
  - Black Hawk Down
  - La battaglia di Hacksaw Ridge
  - Niente di nuovo sul fronte occidentale
  - Il giorno più lungo
  - La grande fuga
  - Quella sporca dozzina
  - Il ponte sul fiume Kwai
  - Orizzonti di gloria
  - Il nemico alle porte
  - Lettere da Iwo Jima
  - The Hurt Locker
  - Midway: {kind: titolo}
  - La grande guerra
  - Roma città aperta
  - Mediterraneo: {kind: titolo}
  - El Alamein
  - Schindler's List
  - Il pianista
  - La vita è bella
  - "Good Morning, Vietnam"
  - War Horse
  - Braveheart
  - Troy: {kind: titolo}
  - "300": {kind: titolo}
