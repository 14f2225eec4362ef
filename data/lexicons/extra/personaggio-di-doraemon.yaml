format: 2
clue: È un personaggio di Doraemon
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Doraemon]

familiar:
  - Doraemon
  - Nobita
  - Shizuka
  - Gian
  - Suneo

entries:
  - Dorami
  - Dekisugi
  - Jaiko
  - Sewashi
  - Tamako
  - Nobisuke
