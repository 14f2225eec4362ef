format: 3
clue: È una delle Spice Girls
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Spice Girls, Componenti delle Spice Girls, Nomi delle Spice Girls, Membri delle Spice Girls]

familiar:
  - Victoria Beckham
  - Geri Halliwell
  - Emma Bunton
  - Mel B
  - Mel C

entries:
  - Victoria: {kind: altro}
  - Victoria Adams
  - Adams: {kind: altro}
  - Posh Spice
  - Posh
  - Geri: {kind: altro}
  - Halliwell
  - Geri Horner
  - Ginger Spice
  - Ginger: {kind: altro}
  - Emma: {kind: altro}
  - Bunton
  - Baby Spice
  - Baby: {kind: altro}
  - Melanie Brown
  - Melanie B
  - Brown: {kind: altro}
  - Scary Spice
  - Scary
  - Melanie: {kind: altro}
  - Mel: {kind: altro}
