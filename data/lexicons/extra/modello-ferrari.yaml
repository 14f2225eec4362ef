format: 3
clue: È un modello della Ferrari
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Auto della Ferrari]
within: [modello-di-auto]

familiar:
  - Testarossa: {kind: altro}
  - F40: {kind: altro}
  - Enzo
  - LaFerrari: {kind: altro}
  - California
  - Roma
  - Portofino
  - Purosangue: {kind: altro}

entries:
  - F50: {kind: altro}
  - F80: {kind: altro}
  - F8 Tributo: {kind: altro}
  - F8: {kind: altro}
  - SF90: {kind: altro}
  - F12: {kind: altro}
  - FF
  - F355: {kind: altro}
  - F430: {kind: altro}
  - "250 GTO"
  - "288 GTO"
  - "296"
  - "308": {kind: altro}
  - "328": {kind: altro}
  - "348": {kind: altro}
  - "360 Modena"
  - Modena
  - "458 Italia": {kind: altro}
  - "458"
  - "488": {kind: altro}
  - "512"
  - "550 Maranello"
  - Maranello
  - "599": {kind: altro}
  - "612 Scaglietti"
  - "812 Superfast"
  - "812": {kind: altro}
  - "12Cilindri"
  - GTC4Lusso: {kind: altro}
  - Daytona
  - Dino
  - Mondial
  - Monza
  - Amalfi
  - FXX: {kind: altro}
