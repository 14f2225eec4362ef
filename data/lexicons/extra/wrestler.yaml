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
  - The Rock: {aliases: [Dwayne Johnson]}
  - Undertaker: {aliases: [The Undertaker]}
  - Rey Mysterio
  - Eddie Guerrero: {aliases: [Guerrero]}
  - Batista
  - Triple H

entries:
  - Randy Orton: {aliases: [Orton]}
  - Stone Cold: {aliases: [Steve Austin]}
  - André the Giant
  - Big Show
  - Kane
  - Edge
  - Kurt Angle: {aliases: [Angle]}
  - Brock Lesnar
  - Roman Reigns: {aliases: [Reigns]}
  - Seth Rollins: {aliases: [Rollins]}
  - Cody Rhodes: {aliases: [Rhodes]}
  - CM Punk
  - Shawn Michaels: {aliases: [Michaels]}
  - Bret Hart: {aliases: [Hart]}
  - Ric Flair: {aliases: [Flair]}
  - Macho Man: {aliases: [Randy Savage]}
  - Ultimate Warrior
  - Chris Jericho: {aliases: [Jericho]}
  - Chris Benoit: {aliases: [Benoit]}
  - Jeff Hardy: {aliases: [Hardy]}
  - Matt Hardy
  - Goldberg
  - Sting
  - Booker T
  - Mick Foley: {aliases: [Foley]}
  - Great Khali: {aliases: [Khali]}
  - Umaga
  - Rikishi
  - Yokozuna
  - JBL
  - The Miz
  - Sheamus
  - AJ Styles
  - Daniel Bryan
  - Kofi Kingston
  - Drew McIntyre: {aliases: [McIntyre]}
  - Antonio Inoki
  - Bruno Sammartino
  - Tiger Mask
  - Becky Lynch: {aliases: [Lynch]}
  - Charlotte Flair
  - Rhea Ripley: {aliases: [Ripley]}
  - Logan Paul
