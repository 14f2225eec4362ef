format: 3
clue: È un tipo di corso d'acqua
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Corsi d'acqua, Acque correnti, Nomi dei corsi d'acqua]

familiar:
  - fiume
  - torrente
  - ruscello
  - canale

entries:
  - rio
  - rivo
  - rigagnolo
  - fosso
  - roggia
  - naviglio
  - fiumara
  - affluente
  - immissario
  - emissario
  - uadi
  - gora
  - rivolo
  - fiumiciattolo
  - cascata
  - Po
  - Tevere: {kind: altro}
  - Arno: {kind: altro}
  - Adige: {kind: altro}
  - Nilo: {kind: altro}
  - Danubio: {kind: altro}
