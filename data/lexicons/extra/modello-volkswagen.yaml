format: 3
clue: È un modello della Volkswagen
coverage: common
theme: oggetti
difficulty: hard
source: model-written
wordings: [Auto della Volkswagen, Macchine Volkswagen]
within: [modello-di-auto]

familiar:
  - Golf: {kind: altro}
  - Polo
  - Maggiolino: {kind: altro}
  - Passat: {kind: altro}
  - Tiguan: {kind: altro}
  - T-Roc: {kind: altro}
  - Up: {kind: altro}

entries:
  - Beetle: {kind: altro}
  - New Beetle: {kind: altro}
  - T-Cross: {kind: altro}
  - Taigo: {kind: altro}
  - Touareg: {kind: altro}
  - Touran: {kind: altro}
  - Tayron: {kind: altro}
  - Sharan: {kind: altro}
  - Caddy: {kind: altro}
  - Lupo
  - Fox
  - Scirocco: {kind: altro}
  - Corrado
  - Jetta: {kind: altro}
  - Bora: {kind: altro}
  - Vento
  - Eos
  - Arteon: {kind: altro}
  - Phaeton: {kind: altro}
  - Amarok: {kind: altro}
  - Transporter
  - Multivan: {kind: altro}
  - Caravelle
  - California
  - Crafter
  - Bulli: {kind: altro}
  - Maggiolone: {kind: altro}
  - Karmann Ghia
  - ID.3: {kind: altro}
  - ID.4: {kind: altro}
  - ID.5: {kind: altro}
  - ID.7: {kind: altro}
  - ID. Buzz: {kind: altro}
  - Golf GTI: {kind: altro}
