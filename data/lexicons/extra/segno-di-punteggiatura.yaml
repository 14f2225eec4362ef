format: 2
clue: È un segno di punteggiatura
coverage: common
theme: parole
difficulty: hard
source: model-written
wordings: [Segni di interpunzione, Punteggiatura]

familiar:
  - punto
  - virgola
  - punto e virgola
  - due punti
  - punto interrogativo
  - punto esclamativo
  - virgolette
  - parentesi
  - puntini di sospensione

entries:
  - punto fermo
  - trattino
  - lineetta
  - parentesi tonda
  - parentesi quadra
  - caporali
  - barra
  - slash
  - asterisco
  - apice

disputed:
  - apostrofo
  - accento
  - parentesi graffa
  - trattino basso
  - chiocciola
  - cancelletto
