format: 3
clue: È una serie animata per adulti
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Serie animate per adulti, Cartoni animati per adulti, Cartoni per adulti]
within: [cartone-animato, serie-tv]

familiar:
  - I Simpson
  - Futurama
  - American Dad
  - Bob's Burgers
  - Disincanto: {kind: titolo}
  - Arcane

entries:
  - Archer: {kind: titolo}
  - The Cleveland Show
  - King of the Hill
  - Beavis and Butt-head
  - Daria: {kind: titolo}
  - F Is for Family
  - Final Space
  - Solar Opposites
  - Invincible: {kind: titolo}
  - Love Death & Robots
  - Castlevania: {kind: titolo}
  - Harley Quinn: {kind: titolo}
  - Inside Job
  - Robot Chicken
  - Strappare lungo i bordi
  - Questo mondo non mi renderà cattivo
  - The Midnight Gospel
  - Blue Eye Samurai
  - La leggenda di Vox Machina
  - Primal
  - The Boondocks
  - Celebrity Deathmatch
  - Smiling Friends
  - Cyberpunk Edgerunners

hidden:
  - I Griffin
  - South Park
  - Rick and Morty
  - BoJack Horseman: {kind: titolo}
  - BoJack: {kind: altro}
  - Big Mouth
  - Hazbin Hotel
  - Helluva Boss
  - Brickleberry
  - Paradise Police
  - Happy Tree Friends
  - Drawn Together

disputed:
  - Berserk
  - L'attacco dei giganti
  - Death Note
