format: 3
clue: È una console per videogiochi
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Console, Nomi di console, Consolle]
within: [cosa]

familiar:
  - PlayStation: {kind: apparecchio}
  - Xbox
  - Nintendo Switch
  - Wii
  - Game Boy
  - Nintendo DS: {kind: apparecchio}
  - PlayStation 5
  - PlayStation 4
  - PSP

entries:
  - PS5
  - PS4
  - PlayStation 1
  - PlayStation 2
  - PS2
  - PlayStation 3
  - PS3
  - PS Vita
  - Xbox 360
  - Xbox One
  - Xbox Series X
  - Xbox Series S
  - Switch 2
  - Switch Lite
  - Wii U
  - Nintendo 3DS
  - "3DS"
  - Nintendo 2DS
  - Nintendo 64
  - GameCube
  - NES
  - Super Nintendo
  - SNES
  - Game Boy Color
  - Game Boy Advance
  - Sega Mega Drive
  - Sega Master System
  - Sega Saturn
  - Dreamcast
  - Game Gear
  - Atari
  - Atari 2600
  - Neo Geo
  - Intellivision
  - ColecoVision
  - Steam Deck
  - Nintendo: {kind: apparecchio}
  - Sega: {kind: altro}

disputed:
  - Commodore 64
  - Amiga: {kind: apparecchio}
  - PC: {kind: apparecchio}
  - Oculus
