format: 3
clue: È un modello della Lamborghini
coverage: common
theme: oggetti
difficulty: hard
source: model-written
wordings: [Auto della Lamborghini]
within: [modello-di-auto]

familiar:
  - Huracán: {kind: altro}
  - Aventador: {kind: altro}
  - Urus: {kind: altro}
  - Gallardo
  - Diablo
  - Murciélago: {kind: altro}
  - Miura
  - Countach: {kind: altro}

entries:
  - Revuelto: {kind: altro}
  - Temerario: {kind: altro}
  - Veneno: {kind: altro}
  - Reventón
  - Centenario
  - Sián: {kind: altro}
  - Sesto Elemento
  - Espada: {kind: altro}
  - Islero: {kind: altro}
  - Jarama
  - Jalpa: {kind: altro}
  - Urraco: {kind: altro}
  - Silhouette
  - LM002: {kind: altro}
  - "350 GT"
  - "400 GT"
  - Egoista
  - Terzo Millennio
  - Essenza: {kind: altro}
  - Fenomeno
