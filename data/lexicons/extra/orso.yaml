format: 3
clue: È un tipo di orso
coverage: common
theme: animali
difficulty: hard
source: model-written
wordings: [Specie di orsi, Razze di orsi, Ursidi, Orsi]

familiar:
  - orso bruno
  - orso polare
  - grizzly
  - panda: {kind: mammifero}
  - orso nero

entries:
  - bruno
  - polare
  - bianco
  - panda gigante
  - nero
  - orso marsicano
  - marsicano
  - kodiak
  - orso malese
  - malese
  - orso labiato
  - labiato
  - orso dagli occhiali
  - orso tibetano
  - orso dal collare
  - orso delle caverne
  - orso grigio

disputed:
  - orsetto lavatore

wrong:
  - koala
