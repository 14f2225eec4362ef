format: 3
clue: È un personaggio di Mare fuori
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Mare fuori]

familiar:
  - Carmine
  - Filippo: {kind: personaggio}
  - Rosa Ricci
  - Ciro
  - Edoardo
  - Naditza
  - Pino
  - Cardiotrap

entries:
  - Chiattillo
  - Rosa
  - Massimo
  - Comandante: {kind: altro}
  - Paola
  - Direttrice
  - Beppe
  - Silvia
  - Viola
  - Kubra
  - Totò
  - Mimmo
  - Gemma
  - Cucciolo
  - Micciarella
  - Dobermann
  - Milos: {kind: altro}
  - Carmela
  - Teresa
  - Nina: {kind: personaggio}
  - Lino
  - Liz
  - Don Salvatore
  - Sofia: {kind: personaggio}
  - Pirucchio
