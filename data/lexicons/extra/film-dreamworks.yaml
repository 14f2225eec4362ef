format: 3
clue: È un film della DreamWorks
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Cartoni DreamWorks, Lungometraggi DreamWorks]
within: [film, cartone-animato]

familiar:
  - Shrek: {kind: titolo}
  - Madagascar: {kind: titolo}
  - Kung Fu Panda: {kind: titolo}
  - Dragon Trainer
  - Il gatto con gli stivali
  - Baby Boss: {kind: titolo}
  - Trolls

entries:
  - Z la formica
  - Il principe d'Egitto
  - La strada per El Dorado
  - Galline in fuga
  - Spirit: {kind: titolo}
  - Sinbad: {kind: titolo}
  - Shark Tale
  - La gang del bosco
  - Giù per il tubo
  - Bee Movie
  - Mostri contro alieni
  - Megamind: {kind: titolo}
  - Le 5 leggende
  - I Croods
  - Turbo: {kind: titolo}
  - Mr. Peabody e Sherman
  - I pinguini di Madagascar
  - Home
  - Capitan Mutanda: {kind: titolo}
  - Il piccolo yeti
  - Troppo cattivi
  - Il robot selvaggio
