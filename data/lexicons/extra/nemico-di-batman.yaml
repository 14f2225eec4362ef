format: 2
clue: È un nemico di Batman
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Cattivi di Batman, Avversari di Batman, Criminali di Gotham]

familiar:
  - Joker
  - Pinguino
  - Enigmista
  - Due Facce
  - Catwoman
  - Harley Quinn
  - Bane
  - Poison Ivy

entries:
  - Mr. Freeze
  - Spaventapasseri
  - Ra's al Ghul
  - Talia al Ghul
  - Killer Croc
  - Clayface
  - Cappellaio Matto
  - Deadshot
  - Deathstroke
  - Maschera Nera
  - Hugo Strange
  - Hush
  - Man-Bat
  - Victor Zsasz
  - Carmine Falcone
  - Ventriloquo
  - Firefly
