format: 3
clue: È un personaggio di Friends
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Friends]

familiar:
  - Rachel
  - Monica
  - Phoebe
  - Ross
  - Chandler
  - Joey

entries:
  - Gunther
  - Janice
  - Mike: {kind: personaggio}
  - Richard
  - Emily
  - Carol
  - Susan: {kind: personaggio}
  - Ben
  - Emma
  - Ursula
  - Marcel
  - Jack: {kind: personaggio}
  - Judy: {kind: personaggio}
  - Estelle
