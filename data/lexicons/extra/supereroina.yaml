format: 3
clue: È una supereroina
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Supereroi donna, Supereroi femmine]
within: [supereroe]

familiar:
  - Wonder Woman
  - Vedova Nera
  - Supergirl
  - Catwoman
  - Captain Marvel
  - Batgirl
  - Ladybug: {kind: personaggio}
  - Elastigirl

entries:
  - Scarlet Witch
  - Tempesta: {kind: personaggio}
  - Jean Grey
  - Rogue
  - She-Hulk
  - Wasp
  - Gamora
  - Donna Invisibile
  - Spider-Woman
  - Spider-Gwen
  - Ms. Marvel: {kind: personaggio}
  - Elektra
  - Jessica Jones
  - Batwoman
  - Black Canary
  - Hawkgirl
  - Starfire
  - Raven
  - Zatanna
  - Violetta: {kind: personaggio}
  - Gufetta
  - Superchicche
  - Sailor Moon
  - She-Ra
