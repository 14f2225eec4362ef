format: 3
clue: È un supereroe Marvel
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Eroi Marvel, Eroi dei fumetti Marvel]
within: [supereroe]

familiar:
  - Spider-Man: {kind: personaggio}
  - Iron Man: {kind: personaggio}
  - Hulk: {kind: personaggio}
  - Thor: {kind: personaggio}
  - Capitan America
  - Vedova Nera
  - Wolverine
  - Black Panther
  - Doctor Strange
  - Deadpool: {kind: personaggio}
  - Ant-Man

entries:
  - Occhio di Falco
  - Captain Marvel
  - Scarlet Witch
  - Visione
  - Falcon
  - Soldato d'Inverno
  - War Machine
  - Wasp
  - Quicksilver
  - Star-Lord
  - Groot
  - Rocket
  - Gamora
  - Drax
  - Mantis
  - Nebula
  - Daredevil
  - Punisher
  - Elektra
  - Luke Cage: {kind: personaggio}
  - Jessica Jones
  - Iron Fist: {kind: personaggio}
  - Ghost Rider: {kind: personaggio}
  - Blade
  - Moon Knight
  - She-Hulk
  - Ms. Marvel: {kind: personaggio}
  - Shang-Chi
  - Mister Fantastic
  - Donna Invisibile
  - Torcia Umana
  - La Cosa
  - Silver Surfer
  - Ciclope: {kind: personaggio}
  - Tempesta: {kind: personaggio}
  - Professor X
  - Jean Grey
  - Bestia
  - Gambit
  - Rogue
  - Nightcrawler
  - Colosso: {kind: personaggio}
  - Uomo Ghiaccio
  - Miles Morales
  - Spider-Woman
  - Spider-Gwen
  - Namor
  - Nova
  - Valchiria: {kind: personaggio}
  - Nick Fury
  - Avengers: {kind: personaggio}
  - X-Men
  - Fantastici Quattro

disputed:
  - Loki
  - Venom
  - Magneto

wrong:
  - Batman: {kind: personaggio}
  - Superman: {kind: personaggio}
  - Wonder Woman
  - Flash: {kind: personaggio}
  - Aquaman
  - Lanterna Verde
