format: 3
clue: È un personaggio di Asterix
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Asterix, Personaggi di Asterix e Obelix]
within: [personaggio-dei-cartoni]

familiar:
  - Asterix
  - Obelix
  - Idefix
  - Panoramix
  - Giulio Cesare: {kind: personaggio}

entries:
  - Cesare
  - Abraracourcix
  - Assurancetourix
  - Matusalemix
  - Ordinalfabetix
  - Automatix
  - Beniamina
  - Falbalà
  - Cleopatra
  - Numerobis
  - Bruto: {kind: personaggio}
