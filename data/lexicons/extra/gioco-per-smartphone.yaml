format: 3
clue: È un gioco per smartphone
coverage: partial
theme: svago
difficulty: hard
source: model-written
style: titles
wordings: [Giochi per smartphone, Giochi per il cellulare, Giochi per il telefono, Videogiochi per smartphone, Giochi mobile]

familiar:
  - Candy Crush
  - Angry Birds
  - Clash Royale
  - Clash of Clans
  - Brawl Stars
  - Subway Surfers
  - Pokémon Go
  - Fruit Ninja
  - Temple Run
  - Among Us

entries:
  - Roblox
  - Minecraft
  - Fortnite
  - Ruzzle
  - Hay Day
  - Pou
  - Talking Tom
  - Flappy Bird
  - Doodle Jump
  - Cut the Rope
  - Geometry Dash
  - Jetpack Joyride
  - Plants vs. Zombies
  - Piante contro zombi: {kind: altro}
  - Crossy Road
  - Hill Climb Racing
  - Stumble Guys
  - Coin Master
  - Monopoly Go
  - Royal Match
  - Gardenscapes
  - Homescapes
  - Township
  - Toca Boca
  - Toca Life: {kind: altro}
  - Genshin Impact
  - PUBG Mobile
  - Call of Duty Mobile
  - Free Fire
  - Mario Kart Tour
  - Super Mario Run
  - Asphalt
  - 8 Ball Pool
  - Block Blast
  - Wordle
  - Trivia Crack
  - QuizDuello
  - CodyCross
  - Piano Tiles
  - Hearthstone
  - Monument Valley
  - Snake
  - Tetris
  - Slither.io
