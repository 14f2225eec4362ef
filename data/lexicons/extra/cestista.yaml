format: 3
clue: È un giocatore di basket
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Cestisti, Campioni di basket, Giocatori di pallacanestro, Leggende del basket]
within: [campione-dello-sport]

familiar:
  - Michael Jordan
  - LeBron James
  - Kobe Bryant
  - Stephen Curry
  - Shaquille O'Neal
  - Magic Johnson

entries:
  - Larry Bird
  - Abdul-Jabbar
  - Chamberlain: {kind: sportivo}
  - Pippen
  - Rodman
  - Barkley
  - Malone: {kind: sportivo}
  - Olajuwon
  - Iverson
  - Duncan
  - Garnett
  - Nowitzki
  - Wade: {kind: sportivo}
  - Nash: {kind: sportivo}
  - Ginóbili
  - Parker: {kind: sportivo}
  - Gasol
  - Yao Ming
  - Durant: {kind: sportivo}
  - Harden
  - Westbrook
  - Irving: {kind: sportivo}
  - Leonard: {kind: sportivo}
  - Lillard
  - Antetokounmpo
  - Jokić
  - Dončić
  - Embiid
  - Tatum: {kind: sportivo}
  - Wembanyama
  - Dino Meneghin
  - Gallinari
  - Belinelli
  - Bargnani
  - Datome
  - Melli
  - Fontecchio: {kind: sportivo}
  - Pozzecco
  - Myers: {kind: sportivo}
  - Basile: {kind: sportivo}
  - Riva: {kind: sportivo}
  - Banchero
