format: 3
clue: È un tipo di gonna
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Gonne, Modelli di gonna]

familiar:
  - minigonna
  - gonna lunga
  - a pieghe
  - a tubino
  - kilt
  - tutù
  - a ruota
  - di jeans

entries:
  - mini
  - longuette
  - midi
  - maxi
  - plissettata
  - a campana
  - a palloncino
  - a portafoglio: {kind: altro}
  - a matita
  - a balze
  - a sirena
  - a trapezio
  - svasata
  - scozzese
  - gonna pantalone
  - pareo
  - sarong
  - gonnellino
  - sottana
  - sottogonna
  - crinolina
