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
  - Electronic Arts: {aliases: [EA]}
  - Ubisoft
  - Rockstar: {aliases: [Rockstar Games], kind: marca}
  - Sega: {kind: marca}
  - Epic Games: {aliases: [Epic]}
  - Activision
  - Microsoft
  - Mojang

entries:
  - Blizzard: {kind: marca}
  - Capcom
  - Konami
  - Bandai Namco: {aliases: [Namco, Bandai]}
  - Square Enix: {aliases: [Square]}
  - Bethesda: {kind: altro}
  - Valve: {kind: marca}
  - Riot Games: {aliases: [Riot]}
  - Supercell
  - King: {kind: altro}
  - Atari: {kind: marca}
  - Naughty Dog
  - Insomniac
  - CD Projekt: {aliases: [CD Projekt Red]}
  - FromSoftware
  - 2K: {aliases: [2K Games]}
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
  - HoYoverse: {aliases: [miHoYo]}
  - Zynga
  - Telltale
  - Quantic Dream
  - Warner Bros. Games
  - Xbox Game Studios
