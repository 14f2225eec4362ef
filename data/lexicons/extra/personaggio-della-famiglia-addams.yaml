format: 3
clue: È un personaggio della famiglia Addams
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi della famiglia Addams, Membri della famiglia Addams, Gli Addams, Famiglia Addams]

familiar:
  - Mercoledì: {kind: personaggio}
  - Morticia
  - Gomez
  - Zio Fester
  - Mano
  - Lurch
  - Pugsley
  - Cugino Itt

entries:
  - Fester
  - Itt
  - Nonna
  - Nonna Addams
  - Pubert
  - Ofelia
