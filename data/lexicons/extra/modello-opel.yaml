format: 3
clue: È un modello della Opel
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Auto della Opel, Macchine Opel]
within: [modello-di-auto]

familiar:
  - Corsa: {kind: altro}
  - Astra: {kind: altro}
  - Mokka: {kind: altro}
  - Zafira: {kind: altro}
  - Meriva: {kind: altro}
  - Agila: {kind: altro}

entries:
  - Insignia: {kind: altro}
  - Crossland: {kind: altro}
  - Grandland: {kind: altro}
  - Frontera: {kind: altro}
  - Adam
  - Karl
  - Tigra
  - Vectra: {kind: altro}
  - Kadett: {kind: altro}
  - Ascona
  - Omega: {kind: altro}
  - Calibra: {kind: altro}
  - Manta
  - Rekord: {kind: altro}
  - Antara: {kind: altro}
  - Ampera
  - Cascada
  - Combo: {kind: altro}
  - Vivaro
  - Movano
  - GT
