format: 3
clue: È un personaggio di Madagascar
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Madagascar]
within: [personaggio-dei-cartoni]

familiar:
  - Alex
  - Marty
  - Melman
  - Gloria
  - Re Julien
  - Skipper
  - Kowalski: {kind: personaggio}
  - Rico
  - Soldato

entries:
  - Julien
  - Maurice
  - Mortino
  - Mason
  - Phil
  - Moto Moto
  - Zuba
  - Makunga
  - Nana
  - Vitaly
  - Gia
  - Stefano
  - Chantal DuBois
  - pinguini
