format: 3
clue: È un'isola delle Eolie
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Isole dell'arcipelago eoliano]

familiar:
  - Lipari: {kind: isola}
  - Vulcano: {kind: isola}
  - Stromboli: {kind: isola}
  - Panarea: {kind: isola}
  - Salina
  - Alicudi
  - Filicudi

disputed:
  - Basiluzzo
  - Strombolicchio
  - Lisca Bianca
  - Dattilo: {kind: isola}
