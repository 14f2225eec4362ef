format: 3
clue: È un gioco per la PlayStation
coverage: partial
theme: svago
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Giochi per la PlayStation, Videogiochi per PlayStation, Giochi della Play, Giochi per PS5, Giochi per PS4]
within: [videogioco]

familiar:
  - FIFA
  - Crash Bandicoot
  - Gran Turismo
  - Spyro
  - Minecraft
  - Fortnite
  - Tekken
  - Ratchet & Clank
  - Astro Bot
  - Uncharted

entries:
  - God of War
  - The Last of Us
  - Spider-Man
  - Horizon
  - Ghost of Tsushima
  - Bloodborne
  - LittleBigPlanet
  - Jak and Daxter
  - MediEvil
  - SingStar
  - GTA
  - Red Dead Redemption
  - Call of Duty
  - Battlefield
  - Assassin's Creed
  - Far Cry
  - Final Fantasy
  - Kingdom Hearts
  - Metal Gear Solid
  - Resident Evil
  - Silent Hill
  - Tomb Raider
  - Devil May Cry
  - Dark Souls
  - Elden Ring
  - The Witcher
  - Skyrim
  - Cyberpunk 2077
  - Hogwarts Legacy
  - PES
  - EA Sports FC
  - NBA 2K
  - Need for Speed
  - Rocket League
  - Fall Guys
  - Roblox
  - Mortal Kombat
  - Street Fighter
  - Dragon Ball
  - Rayman
  - Sonic
  - Just Dance
  - The Sims
