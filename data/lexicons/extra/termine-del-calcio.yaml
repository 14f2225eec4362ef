format: 2
clue: È una parola del calcio
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Termini del calcio, Termini calcistici, Ha a che fare con il calcio, Lessico del calcio]

familiar:
  - gol
  - rigore
  - fuorigioco
  - calcio d'angolo
  - fallo
  - punizione
  - arbitro
  - pallone
  - porta
  - portiere
  - parata
  - cartellino

entries:
  - goal
  - rete
  - corner
  - autogol
  - assist
  - cross
  - dribbling
  - tunnel
  - rovesciata
  - colpo di testa
  - tacco
  - cucchiaio
  - pallonetto
  - tiro
  - passaggio
  - rimessa
  - rinvio
  - contropiede
  - pressing
  - marcatura
  - scivolata
  - tackle
  - barriera
  - palo
  - traversa
  - area
  - dischetto
  - centrocampo
  - difesa
  - attacco
  - attaccante
  - difensore
  - terzino
  - capitano
  - allenatore
  - panchina
  - sostituzione
  - ammonizione
  - espulsione
  - recupero
  - supplementari
  - intervallo
  - VAR
  - moviola
  - guardalinee
  - fischietto
  - derby
  - scudetto
  - campionato
  - coppa
  - doppietta
  - tripletta
  - pareggio
  - bomber
  - modulo
  - catenaccio
  - tifoso
  - stadio
  - curva
  - parastinchi
  - tacchetti
  - maglia
  - calciomercato
