format: 3
clue: È un modello dell'Audi
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Auto dell'Audi, Macchine Audi]
within: [modello-di-auto]

familiar:
  - A1: {kind: altro}
  - A3: {kind: altro}
  - A4: {kind: altro}
  - A6: {kind: altro}
  - Q3: {kind: altro}
  - Q5: {kind: altro}
  - TT: {kind: altro}
  - R8: {kind: altro}

entries:
  - A2: {kind: altro}
  - A5: {kind: altro}
  - A7: {kind: altro}
  - A8: {kind: altro}
  - Q2: {kind: altro}
  - Q4: {kind: altro}
  - Q6
  - Q7: {kind: altro}
  - Q8: {kind: altro}
  - S3: {kind: altro}
  - S4
  - RS3: {kind: altro}
  - RS4: {kind: altro}
  - RS5: {kind: altro}
  - RS6: {kind: altro}
  - RS7: {kind: altro}
  - e-tron
  - Quattro
  - Allroad: {kind: altro}
  - "80"
  - "100"
