format: 3
clue: È un personaggio dell'Iliade
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Protagonisti dell'Iliade, Eroi dell'Iliade, Personaggi della guerra di Troia]
within: [personaggio-mitologico]

familiar:
  - Achille: {kind: mito}
  - Ettore: {kind: mito}
  - Paride
  - Elena: {kind: mito}
  - Agamennone: {kind: mito}
  - Menelao
  - Ulisse: {kind: mito}
  - Patroclo
  - Priamo

entries:
  - Andromaca
  - Astianatte
  - Ecuba
  - Cassandra
  - Enea
  - Aiace: {kind: mito}
  - Diomede: {kind: mito}
  - Nestore
  - Briseide
  - Criseide
  - Crise
  - Calcante
  - Tersite
  - Glauco
  - Sarpedonte
  - Deifobo
  - Eleno
  - Idomeneo
  - Teucro
  - Fenice
  - Dolone
  - Pandaro
  - Teti: {kind: mito}
  - Zeus
  - Era
  - Atena
  - Apollo
  - Afrodite
  - Ares
  - Efesto
  - Poseidone
  - Ermes
