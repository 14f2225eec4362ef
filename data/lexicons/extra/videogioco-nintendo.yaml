format: 3
clue: È un videogioco Nintendo
coverage: partial
theme: svago
difficulty: hard
source: model-written
style: titles
wordings: [Videogiochi Nintendo, Giochi Nintendo, Giochi della Nintendo]
within: [videogioco]

familiar:
  - Super Mario: {kind: titolo}
  - Mario Kart: {kind: titolo}
  - Zelda: {kind: titolo}
  - Pokémon
  - Animal Crossing
  - Donkey Kong
  - Kirby
  - Splatoon
  - Wii Sports

entries:
  - Mario: {kind: altro}
  - Super Mario Bros: {kind: altro}
  - The Legend of Zelda: {kind: altro}
  - Super Smash Bros: {kind: titolo}
  - Smash Bros: {kind: altro}
  - Mario Party
  - Super Mario Odyssey
  - Super Mario Galaxy
  - Super Mario 64
  - Super Mario World
  - Super Mario Maker
  - Paper Mario
  - Mario Tennis
  - Dr. Mario
  - Luigi's Mansion
  - Yoshi
  - Yoshi's Island: {kind: altro}
  - Wario Land
  - WarioWare
  - Captain Toad
  - Breath of the Wild
  - Tears of the Kingdom
  - Ocarina of Time
  - Metroid
  - Pikmin
  - Star Fox
  - F-Zero
  - Fire Emblem
  - Xenoblade
  - EarthBound
  - Kid Icarus
  - Punch-Out
  - Duck Hunt
  - Ice Climber
  - Nintendogs
  - Brain Training
  - Wii Fit
  - Wii Party
  - Ring Fit Adventure
  - Nintendo Switch Sports
  - Tomodachi Life
  - Arms
  - Advance Wars

disputed:
  - Tetris
  - Bayonetta
  - Professor Layton
  - Just Dance
