format: 3
clue: È un personaggio di Biancaneve
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Biancaneve, Personaggi di Biancaneve e i sette nani]
within: [personaggio-delle-fiabe]

familiar:
  - Biancaneve: {kind: personaggio}
  - Grimilde
  - Principe
  - Cacciatore
  - Specchio magico
  - Dotto
  - Brontolo
  - Pisolo
  - Mammolo
  - Gongolo
  - Eolo
  - Cucciolo

entries:
  - Regina
  - matrigna
  - strega
  - Principe Azzurro
  - Specchio
  - sette nani
  - corvo: {kind: altro}
