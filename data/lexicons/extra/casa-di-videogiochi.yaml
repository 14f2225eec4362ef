format: 3
clue: È una casa produttrice di videogiochi
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Case produttrici di videogiochi, Produttori di videogiochi, Aziende di videogiochi, Sviluppatori di videogiochi]
within: [marca, app-o-sito]

familiar:
  - Nintendo: {kind: marca}
  - Sony
  - Electronic Arts
  - Ubisoft
  - Rockstar: {kind: marca}
  - Sega: {kind: marca}
  - Epic Games
  - Activision
  - Microsoft
  - Mojang

entries:
  - EA: {kind: altro}
  - Rockstar Games: {kind: altro}
  - Epic: {kind: altro}
  - Blizzard: {kind: marca}
  - Capcom
  - Konami
  - Bandai Namco
  - Square Enix
  - Square
  - Bethesda: {kind: altro}
  - Valve: {kind: marca}
  - Riot Games
  - Supercell
  - King: {kind: altro}
  - Atari: {kind: marca}
  - Naughty Dog
  - Insomniac
  - CD Projekt
  - FromSoftware
  - "2K"
  - Take-Two: {kind: marca}
  - Tencent
  - Gameloft
  - Rovio
  - Niantic
  - Game Freak
  - BioWare
  - Bungie
  - id Software
  - Infinity Ward
  - Treyarch
  - DICE
  - Respawn
  - Guerrilla
  - Santa Monica Studio
  - Kojima Productions
  - Larian
  - Obsidian: {kind: marca}
  - Remedy
  - Rare
  - Codemasters
  - Milestone
  - THQ
  - Eidos
  - LucasArts
  - Maxis
  - Paradox
  - Taito
  - SNK
  - Koei Tecmo
  - Atlus
  - HoYoverse
  - Zynga
  - Telltale
  - Quantic Dream
  - Warner Bros. Games
  - Xbox Game Studios
