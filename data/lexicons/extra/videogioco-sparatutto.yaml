format: 3
clue: È un videogioco sparatutto
coverage: partial
theme: svago
difficulty: hard
source: model-written
style: titles
wordings: [Videogiochi sparatutto, Sparatutto, Giochi sparatutto]
within: [videogioco]

familiar:
  - Call of Duty: {kind: titolo}
  - Fortnite
  - Doom
  - Halo
  - Battlefield
  - Overwatch
  - Counter-Strike: {kind: titolo}
  - Splatoon

entries:
  - COD: {kind: altro}
  - Valorant
  - Apex Legends: {kind: titolo}
  - Apex: {kind: altro}
  - PUBG
  - Warzone
  - Rainbow Six
  - Rainbow Six Siege: {kind: altro}
  - Destiny
  - Quake
  - Wolfenstein
  - Half-Life
  - Far Cry
  - Borderlands
  - BioShock
  - Gears of War
  - Medal of Honor
  - Titanfall
  - Team Fortress
  - Unreal Tournament
  - Duke Nukem
  - GoldenEye
  - Killzone
  - Crysis
  - Left 4 Dead
  - Metro 2033
  - Max Payne
  - Helldivers
  - Escape from Tarkov
  - Free Fire
  - Star Wars Battlefront
  - Sniper Elite
  - Ghost Recon
  - The Division
  - Payday
  - Serious Sam
  - Metal Slug
  - Space Invaders
  - Galaga
  - Time Crisis
  - Marvel Rivals

disputed:
  - GTA: {kind: titolo}
  - Brawl Stars
  - Resident Evil
