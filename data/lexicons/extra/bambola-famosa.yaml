format: 3
clue: È una bambola famosa
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Bambole famose, Nomi di bambole, Marche di bambole]

familiar:
  - Barbie: {kind: marca}
  - Cicciobello: {kind: marca}
  - Bratz: {kind: marca}
  - LOL: {kind: marca}
  - Sbrodolina
  - Polly Pocket: {kind: marca}
  - Monster High: {kind: giocattolo}
  - Winx: {kind: personaggio}
  - Ken: {kind: personaggio}
  - matrioska: {kind: giocattolo}

entries:
  - LOL Surprise: {kind: altro}
  - Tanya: {kind: giocattolo}
  - Skipper: {kind: marca}
  - Baby Born
  - Baby Alive
  - Nenuco
  - Cry Babies: {kind: giocattolo}
  - Rainbow High: {kind: giocattolo}
  - My Scene
  - Ever After High: {kind: altro}
  - Enchantimals: {kind: altro}
  - Pinypon: {kind: marca}
  - Cabbage Patch Kids
  - American Girl
  - Blythe
  - Pullip
  - Sindy
  - Reborn
  - Pigotta
  - Lenci: {kind: altro}
  - Furga
  - Camilla: {kind: personaggio}
  - Fragolina Dolcecuore: {kind: personaggio}
  - Holly Hobbie: {kind: altro}
  - Raggedy Ann
  - Lalaloopsy: {kind: altro}
  - Trolls: {kind: altro}
  - Kewpie
  - kokeshi
  - Big Jim
  - Bebi Mia
  - Patatina: {kind: altro}

hidden:
  - Annabelle: {kind: personaggio}
  - Chucky: {kind: personaggio}
  - M3GAN: {kind: personaggio}
