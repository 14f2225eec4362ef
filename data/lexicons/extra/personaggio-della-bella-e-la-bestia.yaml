format: 3
clue: È un personaggio della Bella e la Bestia
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi della Bella e la Bestia]
within: [personaggio-disney]

familiar:
  - Belle
  - Bestia
  - Gaston
  - Lumière
  - Tockins
  - Mrs. Bric
  - Chicco

entries:
  - Adam
  - Maurice
  - Le Tont
  - Spolverina
  - Guardaroba
  - Philippe
  - Monsieur D'Arque
  - Maga
  - Sultano
