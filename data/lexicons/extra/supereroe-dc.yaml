format: 3
clue: È un supereroe DC
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Eroi DC Comics, Supereroi della DC Comics, Eroi della DC]
within: [supereroe]

familiar:
  - Batman: {kind: personaggio}
  - Superman: {kind: personaggio}
  - Wonder Woman
  - Flash: {kind: personaggio}
  - Aquaman
  - Lanterna Verde
  - Robin: {kind: personaggio}

entries:
  - Cyborg
  - Freccia Verde
  - Shazam: {kind: personaggio}
  - Supergirl
  - Superboy
  - Batgirl
  - Batwoman
  - Nightwing
  - Martian Manhunter
  - Hawkman
  - Hawkgirl
  - Black Canary
  - Zatanna
  - Constantine
  - Atom: {kind: personaggio}
  - Blue Beetle
  - Booster Gold
  - Starfire
  - Raven
  - Beast Boy
  - Plastic Man
  - Firestorm
  - Swamp Thing
  - Dottor Fate
  - Kid Flash
  - Krypto

disputed:
  - Catwoman
  - Harley Quinn
  - Black Adam
  - Peacemaker

wrong:
  - Spider-Man: {kind: personaggio}
  - Iron Man: {kind: personaggio}
  - Hulk: {kind: personaggio}
  - Thor: {kind: personaggio}
  - Capitan America
