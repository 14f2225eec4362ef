format: 3
clue: È una delle Spice Girls
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Spice Girls, Componenti delle Spice Girls, Nomi delle Spice Girls, Membri delle Spice Girls]

familiar:
  - Victoria Beckham: {aliases: [Victoria, Victoria Adams, Adams, Posh Spice, Posh]}
  - Geri Halliwell: {aliases: [Geri, Halliwell, Geri Horner, Ginger Spice, Ginger]}
  - Emma Bunton: {aliases: [Emma, Bunton, Baby Spice, Baby]}
  - Mel B: {aliases: [Melanie Brown, Melanie B, Brown, Scary Spice, Scary, Melanie, Mel]}
  - Mel C: {aliases: [Melanie Chisholm, Melanie C, Chisholm, Sporty Spice, Sporty]}
