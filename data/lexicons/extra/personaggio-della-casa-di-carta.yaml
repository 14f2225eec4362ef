format: 3
clue: È un personaggio della Casa di carta
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi della Casa di carta]

familiar:
  - Professore
  - Tokyo: {kind: altro}
  - Berlino
  - Nairobi
  - Rio
  - Denver
  - Mosca
  - Helsinki

entries:
  - Oslo
  - Lisbona: {kind: altro}
  - Raquel
  - Stoccolma: {kind: altro}
  - Mónica
  - Palermo
  - Bogotà: {kind: altro}
  - Marsiglia
  - Manila
  - Arturo
  - Arturito
  - Alicia Sierra
  - Gandía
  - Tamayo
  - Ángel
  - Prieto
  - Alison Parker
