format: 3
clue: È un gruppo rock
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Gruppi rock, Rock band, Band rock, Gruppi musicali rock]
within: [cantante]

familiar:
  - Queen
  - Rolling Stones
  - Beatles
  - Måneskin
  - AC/DC  # ok: merged
  - Pink Floyd
  - U2
  - Nirvana
  - Led Zeppelin
  - Guns N' Roses

entries:
  - Deep Purple
  - Doors
  - Who
  - Aerosmith
  - Kiss
  - Bon Jovi
  - Metallica
  - Iron Maiden
  - Black Sabbath
  - Scorpions
  - Van Halen
  - Europe
  - Toto
  - Eagles
  - Genesis
  - Yes
  - Police
  - Dire Straits
  - Ramones
  - Clash
  - Sex Pistols
  - Cure
  - R.E.M.
  - Pearl Jam
  - Foo Fighters
  - Red Hot Chili Peppers
  - Green Day
  - Offspring
  - Blink-182
  - Linkin Park
  - System of a Down
  - Rammstein
  - Oasis
  - Radiohead
  - Muse
  - Coldplay
  - Cranberries
  - Arctic Monkeys
  - Killers
  - Imagine Dragons
  - Litfiba
  - Negrita
  - Negramaro
  - Afterhours
  - Subsonica
  - Le Vibrazioni
  - PFM
  - Nomadi
