format: 3
clue: È un nemico di Spider-Man
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Cattivi di Spider-Man, Nemici dell'Uomo Ragno]

familiar:
  - Goblin
  - Venom
  - Dottor Octopus
  - Uomo Sabbia
  - Lizard
  - Electro

entries:
  - Avvoltoio
  - Mysterio
  - Rhino
  - Carnage
  - Kraven
  - Scorpione: {kind: personaggio}
  - Kingpin
  - Hobgoblin
  - Shocker
  - Camaleonte
  - Morbius
  - Prowler
  - Gatta Nera
  - Mister Negativo
  - Lapide
  - Macchia
  - Sciacallo
