format: 3
clue: È una canzone di Michael Jackson
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani di Michael Jackson, Successi di Michael Jackson]
within: [canzone]

familiar:
  - Thriller
  - Billie Jean
  - Bad
  - Beat It
  - Smooth Criminal
  - Black or White

entries:
  - Heal the World
  - Man in the Mirror
  - Earth Song
  - They Don't Care About Us
  - You Are Not Alone
  - Remember the Time
  - Dangerous
  - Dirty Diana
  - The Way You Make Me Feel
  - Rock with You
  - Don't Stop 'Til You Get Enough
  - Off the Wall
  - Human Nature
  - Wanna Be Startin' Somethin'
  - Liberian Girl
  - Jam: {kind: altro}
  - Scream
  - Ben
  - You Rock My World
  - We Are the World
