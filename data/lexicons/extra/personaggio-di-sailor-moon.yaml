format: 3
clue: È un personaggio di Sailor Moon
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Sailor Moon]
within: [personaggio-dei-cartoni]

familiar:
  - Sailor Moon
  - Sailor Mercury
  - Sailor Mars
  - Sailor Jupiter
  - Sailor Venus
  - Milord
  - Luna: {kind: personaggio}

entries:
  - Bunny
  - Amy
  - Rea
  - Morea
  - Marta
  - Marzio
  - Sailor Uranus
  - Heles
  - Sailor Neptune
  - Milena
  - Sailor Pluto
  - Sidia
  - Sailor Saturn
  - Ottavia
  - Chibiusa
  - Artemis
  - Diana
  - Regina Periglia
  - Galaxia
  - Pegasus: {kind: personaggio}
