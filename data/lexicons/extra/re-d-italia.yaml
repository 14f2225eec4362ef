format: 3
clue: È un re d'Italia
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Sovrani del Regno d'Italia, Re dell'Italia unita]

familiar:
  - Vittorio Emanuele II
  - Umberto I
  - Vittorio Emanuele III
  - Umberto II

entries:
  - Vittorio Emanuele secondo
  - Umberto primo
  - Vittorio Emanuele terzo
  - Umberto secondo

disputed:
  - Napoleone: {kind: storico}
  - Odoacre: {kind: storico}
  - Teodorico
  - Berengario: {kind: storico}
  - Arduino: {kind: storico}
  - Carlo Magno
  - Pipino: {kind: storico}
  - Ottone: {kind: storico}
