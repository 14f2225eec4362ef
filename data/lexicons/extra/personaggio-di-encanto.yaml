format: 3
clue: È un personaggio di Encanto
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Encanto, Membri della famiglia Madrigal]
within: [personaggio-disney]

familiar:
  - Mirabel
  - Bruno: {kind: personaggio}
  - Isabela
  - Luisa
  - Abuela

entries:
  - Julieta
  - Agustín
  - Pepa
  - Félix: {kind: personaggio}
  - Dolores: {kind: personaggio}
  - Camilo
  - Antonio
  - Mariano
  - Pedro
  - Casita
