format: 3
clue: È una serie di Netflix
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Serie TV di Netflix, Serie originali Netflix]
within: [serie-tv, cartone-animato]

familiar:
  - Stranger Things
  - La casa di carta
  - Squid Game
  - Mercoledì: {kind: titolo}
  - Bridgerton
  - The Crown
  - Lupin: {kind: titolo}
  - Élite

entries:
  - Narcos
  - Dark
  - Black Mirror
  - The Witcher: {kind: titolo}
  - Sex Education
  - You
  - Tredici
  - La regina degli scacchi
  - Emily in Paris
  - Cobra Kai
  - The Umbrella Academy
  - Orange Is the New Black
  - House of Cards
  - Ozark: {kind: titolo}
  - Peaky Blinders
  - Lucifer: {kind: titolo}
  - Outer Banks: {kind: titolo}
  - Heartstopper
  - One Piece
  - Arcane
  - BoJack Horseman: {kind: titolo}
  - Suburra
  - Baby: {kind: titolo}
  - Skam Italia
  - Summertime
  - Strappare lungo i bordi
  - La legge di Lidia Poët
  - Il Gattopardo
  - Adolescence
  - Baby Reindeer
  - Dahmer
  - Mindhunter
  - Sense8
  - The Sandman
  - Ginny & Georgia
  - Virgin River
  - Chiamatemi Anna
  - Le terrificanti avventure di Sabrina
  - Alice in Borderland
  - Berlino: {kind: titolo}
  - Daredevil: {kind: titolo}
  - Il problema dei 3 corpi
  - Riverdale
  - Better Call Saul

disputed:
  - Mare fuori
  - Breaking Bad
