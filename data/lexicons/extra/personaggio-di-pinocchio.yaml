format: 3
clue: È un personaggio di Pinocchio
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Pinocchio, Personaggi delle Avventure di Pinocchio]

familiar:
  - Pinocchio
  - Geppetto
  - Grillo parlante
  - Fata Turchina
  - Gatto
  - Volpe
  - Mangiafuoco
  - Lucignolo
  - Balena: {kind: altro}

entries:
  - Fata
  - Fatina: {kind: altro}
  - Pescecane
  - Il Gatto e la Volpe
  - Mastro Ciliegia
  - Figaro
  - Cleo
  - Omino di burro
  - Postiglione
  - Lumaca
  - Tonno
  - Arlecchino
  - Pulcinella
  - Melampo
  - Alidoro
  - Medoro
  - Pescatore verde
  - Colombo
  - Corvo: {kind: personaggio}
  - Civetta: {kind: altro}
  - Serpente
  - Giudice
  - Carabinieri: {kind: altro}
  - Conigli neri
  - Giangio
  - Eugenio: {kind: personaggio}
