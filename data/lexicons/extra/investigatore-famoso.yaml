format: 3
clue: "È un investigatore di libri, film o fumetti"
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Investigatori famosi, Detective famosi, Commissari e investigatori, Detective dei gialli, Investigatori di libri e TV]

familiar:
  - Sherlock Holmes
  - Hercule Poirot
  - Montalbano
  - Miss Marple: {kind: altro}
  - Tenente Colombo
  - Jessica Fletcher
  - Detective Conan
  - Maigret
  - Don Matteo: {kind: altro}

entries:
  - Holmes
  - Poirot: {kind: altro}
  - Colombo
  - Conan: {kind: personaggio}
  - Nero Wolfe: {kind: altro}
  - Philip Marlowe
  - Sam Spade
  - Auguste Dupin
  - Padre Brown: {kind: altro}
  - Ellery Queen
  - Perry Mason: {kind: altro}
  - Derrick
  - Kojak: {kind: altro}
  - Magnum
  - Monk
  - Barnaby
  - Clouseau
  - Ispettore Gadget
  - Zenigata
  - Ginko
  - Basettoni
  - Basil
  - Dylan Dog
  - Dick Tracy
  - Rocco Schiavone: {kind: altro}
  - Coliandro: {kind: altro}
  - Ricciardi
  - Lolita Lobosco: {kind: altro}
  - Imma Tataranni: {kind: altro}
  - Maresciallo Rocca
  - Rex
  - Watson
  - Nancy Drew: {kind: altro}
  - Veronica Mars: {kind: altro}
  - Harry Bosch
  - Wallander
  - Callaghan: {kind: altro}
  - Ace Ventura: {kind: altro}
  - Benoit Blanc
