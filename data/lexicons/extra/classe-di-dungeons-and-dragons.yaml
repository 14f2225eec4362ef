format: 3
clue: È una classe di Dungeons & Dragons
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Classi di Dungeons & Dragons, Classi di D&D, Classi di Dungeons and Dragons]

familiar:
  - mago: {kind: altro}
  - guerriero: {kind: altro}
  - ladro: {kind: altro}
  - barbaro: {kind: altro}
  - bardo: {kind: altro}
  - chierico: {kind: altro}
  - druido: {kind: altro}
  - paladino: {kind: altro}

entries:
  - monaco: {kind: altro}
  - ranger: {kind: altro}
  - ramingo
  - stregone: {kind: altro}
  - warlock: {kind: altro}
  - artefice: {kind: altro}

disputed:
  - psionico
  - assassino: {kind: altro}
  - negromante: {kind: altro}
  - illusionista: {kind: altro}
  - fattucchiere: {kind: altro}
