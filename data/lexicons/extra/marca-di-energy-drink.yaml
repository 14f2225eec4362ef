format: 3
clue: È una marca di bevande energetiche
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Marchi di bevande energetiche, Marche di energy drink, Energy drink, Bevande energetiche]
within: [marca, bevanda]

hidden:
  - Red Bull: {kind: bevanda}
  - Monster: {kind: bevanda}
  - Monster Energy
  - Burn: {kind: bevanda}
  - Rockstar: {kind: bevanda}
  - Hell
  - Celsius: {kind: altro}
  - Prime: {kind: bevanda}
  - Reign: {kind: altro}
  - Bang: {kind: altro}
  - Relentless
  - Tiger: {kind: marca}
  - Shark: {kind: altro}
  - Battery
  - XS
  - G Fuel
  - NOS
  - Nocco
  - Crazy Wolf
  - Kong Strong
  - Lucozade

disputed:
  - Gatorade: {kind: bevanda}
  - Powerade: {kind: bevanda}
  - Energade: {kind: bevanda}
  - Enervit: {kind: bevanda}
  - Isostad: {kind: bevanda}
