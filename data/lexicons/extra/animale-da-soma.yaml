format: 3
clue: È un animale da soma
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Animali da soma, Bestie da soma, Animali da carico]
within: [animale]

familiar:
  - asino: {kind: mammifero}
  - mulo: {kind: mammifero}
  - cavallo: {kind: mammifero}
  - cammello: {kind: mammifero}
  - dromedario
  - lama: {kind: mammifero}
  - bue: {kind: mammifero}
  - elefante: {kind: mammifero}

entries:
  - bardotto
  - yak: {kind: mammifero}
  - renna: {kind: mammifero}
  - bufalo: {kind: mammifero}
  - zebù
  - pony: {kind: mammifero}

disputed:
  - alpaca: {kind: mammifero}
  - cane: {kind: mammifero}
  - capra: {kind: mammifero}
  - mucca: {kind: mammifero}
