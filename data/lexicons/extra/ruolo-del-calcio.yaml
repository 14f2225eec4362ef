format: 2
clue: È un ruolo del calcio
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Ruoli dei calciatori, Posizioni nel calcio, Ruoli in una squadra di calcio]

familiar:
  - portiere
  - difensore
  - centrocampista
  - attaccante
  - terzino
  - ala
  - centravanti
  - mediano

entries:
  - trequartista
  - regista
  - mezzala
  - libero
  - stopper
  - punta
  - prima punta
  - seconda punta
  - mezzapunta
  - esterno
  - difensore centrale
  - centrale
  - terzino destro
  - terzino sinistro
  - ala destra
  - ala sinistra
  - fantasista
  - falso nove
  - tornante
  - fluidificante
  - incontrista
  - interno
  - braccetto
  - quinto
  - playmaker
  - centromediano
  - marcatore
  - rifinitore
  - laterale

disputed:
  - capitano
  - allenatore
  - arbitro
  - riserva
  - bomber
  - guardalinee
  - rigorista
  - difesa
  - centrocampo
  - attacco
