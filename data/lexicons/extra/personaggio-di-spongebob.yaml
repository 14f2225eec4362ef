format: 3
clue: È un personaggio di SpongeBob
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di SpongeBob, Abitanti di Bikini Bottom]
within: [personaggio-dei-cartoni]

familiar:
  - SpongeBob
  - Patrick: {kind: personaggio}
  - Squiddi
  - Mr. Krab
  - Sandy
  - Plankton
  - Gary: {kind: personaggio}

entries:
  - Mr. Krabs
  - Signora Puff
  - Perla
  - Karen
  - Larry
  - Waterman: {kind: personaggio}
  - Supervista
  - Olandese Volante
  - Re Nettuno
  - Squilliam
  - Patchy
