format: 3
clue: È un nome in codice della Casa di carta
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi in codice della Casa di carta, Città della Casa di carta, Nomi di città nella Casa di carta]

familiar:
  - Tokyo
  - Berlino
  - Nairobi
  - Rio
  - Denver
  - Mosca
  - Helsinki
  - Oslo

entries:
  - Lisbona
  - Stoccolma
  - Palermo
  - Bogotà
  - Marsiglia
  - Manila
  - Professore
  - Pamplona
