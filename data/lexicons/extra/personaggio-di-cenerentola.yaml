format: 3
clue: È un personaggio di Cenerentola
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Cenerentola]
within: [personaggio-delle-fiabe]

familiar:
  - Cenerentola: {kind: personaggio}
  - Principe Azzurro
  - Fata Smemorina
  - matrigna
  - Anastasia
  - Genoveffa
  - Gas Gas
  - Giac
  - Lucifero

entries:
  - Principe
  - Fata
  - Lady Tremaine
  - sorellastre
  - Tobia
  - Re
  - Granduca
  - topolini
