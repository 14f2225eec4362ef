format: 3
clue: È un personaggio di Kung Fu Panda
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Kung Fu Panda]

familiar:
  - Po: {kind: personaggio}
  - Shifu
  - Tigre
  - Scimmia
  - Vipera
  - Gru
  - Mantide
  - Oogway

entries:
  - Tai Lung
  - Signor Ping
  - Ping: {kind: altro}
  - Lord Shen
  - Kai
  - Li Shan
  - Mei Mei
  - Zhen
  - Camaleonte
