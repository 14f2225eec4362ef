format: 3
clue: È un personaggio di Miraculous
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Miraculous, Personaggi di Ladybug]
within: [personaggio-dei-cartoni]

familiar:
  - Ladybug: {kind: personaggio}
  - Chat Noir
  - Papillon
  - Tikki
  - Plagg

entries:
  - Adrien
  - Gabriel Agreste
  - Alya
  - Rena Rouge
  - Nino
  - Carapace
  - Chloé
  - Queen Bee
  - Luka
  - Kagami
  - Lila
  - Nathalie
  - Maestro Fu
  - Félix: {kind: personaggio}
  - Sabrina
  - Rose: {kind: personaggio}
  - Juleka
  - Zoé
