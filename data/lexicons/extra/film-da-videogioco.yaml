format: 3
clue: È un film tratto da un videogioco
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film tratti da videogiochi, Film basati su videogiochi, Film ispirati ai videogiochi]

familiar:
  - Super Mario Bros.: {kind: titolo}
  - Sonic: {kind: titolo}
  - Un film Minecraft
  - Tomb Raider: {kind: titolo}
  - Detective Pikachu: {kind: titolo}
  - Angry Birds: {kind: titolo}
  - Uncharted: {kind: titolo}
  - Prince of Persia: {kind: titolo}

entries:
  - Super Mario: {kind: altro}
  - Resident Evil: {kind: titolo}
  - Mortal Kombat: {kind: titolo}
  - Street Fighter: {kind: titolo}
  - Silent Hill: {kind: titolo}
  - Assassin's Creed: {kind: titolo}
  - Warcraft: {kind: titolo}
  - Hitman: {kind: titolo}
  - Doom: {kind: titolo}
  - Max Payne: {kind: titolo}
  - Need for Speed: {kind: titolo}
  - Five Nights at Freddy's: {kind: titolo}
  - Gran Turismo: {kind: titolo}
  - Borderlands: {kind: titolo}
  - Monster Hunter: {kind: titolo}
  - Rampage
  - Final Fantasy: {kind: titolo}
  - Pokémon: {kind: titolo}
  - Ratchet & Clank: {kind: titolo}
  - Tekken: {kind: titolo}
  - Dead or Alive: {kind: titolo}
  - Double Dragon
  - Far Cry: {kind: titolo}
  - Alone in the Dark
  - House of the Dead
  - BloodRayne
  - Postal: {kind: titolo}
  - Wing Commander
  - Until Dawn

disputed:
  - Pixels
  - Ralph Spaccatutto: {kind: titolo}
  - Tetris: {kind: titolo}
  - The Last of Us: {kind: titolo}
  - Fallout: {kind: titolo}
