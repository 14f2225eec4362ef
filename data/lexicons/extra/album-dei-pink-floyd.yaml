format: 3
clue: È un album dei Pink Floyd
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Album dei Pink Floyd, Dischi dei Pink Floyd]

familiar:
  - The Wall
  - The Dark Side of the Moon
  - Wish You Were Here
  - Animals
  - The Division Bell
  - Atom Heart Mother

entries:
  - The Piper at the Gates of Dawn
  - A Saucerful of Secrets
  - More
  - Ummagumma
  - Meddle
  - Obscured by Clouds
  - The Final Cut
  - A Momentary Lapse of Reason
  - The Endless River
  - Pulse
  - Delicate Sound of Thunder
  - Relics
  - Echoes
  - Live at Pompeii
