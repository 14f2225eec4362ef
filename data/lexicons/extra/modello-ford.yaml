format: 3
clue: È un modello della Ford
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Auto della Ford, Macchine Ford]
within: [modello-di-auto]

familiar:
  - Fiesta: {kind: altro}
  - Focus
  - Ka: {kind: altro}
  - Kuga: {kind: altro}
  - Puma: {kind: altro}
  - Mustang: {kind: altro}
  - Mondeo: {kind: altro}

entries:
  - EcoSport: {kind: altro}
  - C-Max: {kind: altro}
  - B-Max: {kind: altro}
  - S-Max: {kind: altro}
  - Galaxy: {kind: altro}
  - Fusion: {kind: altro}
  - Escort: {kind: altro}
  - Sierra: {kind: altro}
  - Taunus
  - Capri: {kind: altro}
  - Granada
  - Orion: {kind: altro}
  - Scorpio
  - Cortina: {kind: altro}
  - Anglia: {kind: altro}
  - Transit: {kind: altro}
  - Tourneo: {kind: altro}
  - Ranger: {kind: altro}
  - Raptor: {kind: altro}
  - F-150: {kind: altro}
  - Explorer: {kind: altro}
  - Edge: {kind: altro}
  - Bronco: {kind: altro}
  - Cougar
  - GT
  - GT40: {kind: altro}
  - Model T
  - Thunderbird
  - Gran Torino
  - Maverick
  - Probe
  - Streetka
  - Consul
  - Taurus
  - Torino
  - Mach-E
