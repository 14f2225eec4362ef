format: 3
clue: È un wrestler
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Wrestler famosi, Lottatori di wrestling, Campioni di wrestling]

familiar:
  - John Cena
  - Hulk Hogan
  - The Rock
  - Undertaker
  - Rey Mysterio
  - Eddie Guerrero
  - Batista
  - Triple H

entries:
  - Dwayne Johnson: {kind: altro}
  - The Undertaker
  - Guerrero: {kind: altro}
  - Randy Orton
  - Stone Cold
  - André the Giant
  - Big Show
  - Kane
  - Edge
  - Kurt Angle
  - Angle
  - Brock Lesnar
  - Roman Reigns
  - Seth Rollins
  - Rollins: {kind: altro}
  - Cody Rhodes
  - Rhodes: {kind: altro}
  - CM Punk
  - Shawn Michaels
  - Michaels
  - Bret Hart
  - Ric Flair
  - Flair
  - Macho Man
  - Randy Savage
  - Ultimate Warrior
  - Chris Jericho
  - Chris Benoit
  - Jeff Hardy
  - Matt Hardy
  - Goldberg
  - Sting
  - Booker T
  - Mick Foley
  - Great Khali
  - Umaga
  - Rikishi
  - Yokozuna
  - JBL
  - The Miz
  - Sheamus
  - AJ Styles
  - Daniel Bryan
  - Kofi Kingston
  - Drew McIntyre
  - Antonio Inoki
  - Bruno Sammartino
  - Tiger Mask
  - Becky Lynch
  - Charlotte Flair
  - Rhea Ripley
  - Logan Paul
