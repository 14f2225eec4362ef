format: 3
clue: È una marca di cioccolato
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Marche di cioccolata, Marche di cioccolatini, Produttori di cioccolato, Aziende del cioccolato]
within: [marca]

familiar:
  - Lindt: {kind: marca}
  - Milka: {kind: marca}
  - Kinder
  - Ferrero: {kind: marca}
  - Perugina
  - Novi: {kind: marca}
  - Nestlé
  - Ritter Sport: {kind: marca}

entries:
  - Venchi
  - Caffarel
  - Pernigotti
  - Toblerone: {kind: marca}
  - Zaini
  - Majani
  - Baratti & Milano
  - Streglio
  - Witor's
  - Sperlari: {kind: marca}
  - Icam
  - Vanini
  - Domori
  - Amedei
  - Gobino
  - Gay-Odin
  - Bonajuto
  - Lindor: {kind: marca}
  - Baci
  - Ferrero Rocher: {kind: marca}
  - Galak: {kind: marca}
  - Cadbury
  - Hershey's
  - Godiva
  - Côte d'Or
  - Suchard
  - Mars
  - M&M's: {kind: marca}
  - KitKat: {kind: marca}
  - Loacker: {kind: marca}
  - Nutella: {kind: marca}
  - Valrhona
  - Tony's
  - Cailler
  - Dolfin
  - Sorini
  - Laica
  - Feletti
  - Elah
  - Alce Nero
  - Motta: {kind: marca}
  - Leonidas
  - Ghirardelli
  - Frey: {kind: altro}
  - Merci
  - After Eight
  - Smarties
  - Twix
  - Snickers
  - Bounty
  - Lion
  - Crunch
  - Reese's
  - Maltesers
  - Raffaello
