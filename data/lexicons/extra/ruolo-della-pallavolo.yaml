format: 2
clue: È un ruolo della pallavolo
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Ruoli del volley, Posizioni nella pallavolo]

familiar:
  - palleggiatore
  - schiacciatore
  - libero
  - centrale
  - opposto

entries:
  - banda
  - martello
  - laterale
  - ala
  - universale
  - regista

disputed:
  - battitore
  - ricevitore
  - attaccante
  - difensore
  - capitano
  - allenatore
  - muro
