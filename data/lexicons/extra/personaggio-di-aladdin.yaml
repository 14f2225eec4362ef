format: 3
clue: È un personaggio di Aladdin
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Aladdin, Personaggi di Aladino]
within: [personaggio-disney]

familiar:
  - Aladdin: {kind: personaggio}
  - Jasmine
  - Genio
  - Jafar
  - Abu
  - Iago
  - Sultano
  - Tappeto

entries:
  - Tappeto volante: {kind: personaggio}
  - Rajah
  - Razoul
  - Cassim
  - Abis Mal
  - Dalia
  - Gazeem
  - Principe Achmed
