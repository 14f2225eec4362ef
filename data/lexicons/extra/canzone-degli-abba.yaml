format: 3
clue: È una canzone degli ABBA
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani degli ABBA, Successi degli ABBA]
within: [canzone]

familiar:
  - Mamma Mia
  - Dancing Queen
  - Waterloo: {kind: titolo}
  - Gimme! Gimme! Gimme!
  - "Money, Money, Money"

entries:
  - Fernando: {kind: titolo}
  - Chiquitita
  - The Winner Takes It All
  - SOS
  - Super Trouper
  - Take a Chance on Me
  - Voulez-Vous
  - "Knowing Me, Knowing You"
  - I Have a Dream
  - Thank You for the Music
  - Lay All Your Love on Me
  - "Honey, Honey"
  - Ring Ring
  - One of Us
  - Happy New Year
  - Slipping Through My Fingers
