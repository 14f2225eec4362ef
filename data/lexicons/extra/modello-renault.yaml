format: 3
clue: È un modello della Renault
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Auto della Renault, Macchine Renault]
within: [modello-di-auto]

familiar:
  - Clio
  - Twingo: {kind: altro}
  - Captur: {kind: altro}
  - Mégane: {kind: altro}
  - Scénic: {kind: altro}
  - Kangoo: {kind: altro}
  - Renault 4: {kind: altro}
  - Renault 5: {kind: altro}

entries:
  - R4: {kind: altro}
  - R5
  - Kadjar: {kind: altro}
  - Koleos: {kind: altro}
  - Austral: {kind: altro}
  - Arkana: {kind: altro}
  - Espace: {kind: altro}
  - Rafale: {kind: altro}
  - Symbioz: {kind: altro}
  - Zoe
  - Twizy: {kind: altro}
  - Modus: {kind: altro}
  - Laguna: {kind: altro}
  - Talisman
  - Safrane
  - Vel Satis
  - Avantime
  - Fluence
  - Wind: {kind: altro}
  - Fuego
  - Supercinque: {kind: altro}
  - Dauphine
  - Trafic: {kind: altro}
  - Master
