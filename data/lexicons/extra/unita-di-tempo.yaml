format: 2
clue: È un'unità di tempo
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Misure di tempo, Unità di misura del tempo, Periodi di tempo]

familiar:
  - secondo
  - minuto
  - ora
  - giorno
  - settimana
  - mese
  - anno
  - secolo
  - millennio

entries:
  - decennio
  - lustro
  - quinquennio
  - biennio
  - triennio
  - quadriennio
  - ventennio
  - bimestre
  - trimestre
  - quadrimestre
  - semestre
  - decade
  - millisecondo
  - microsecondo
  - nanosecondo
  - decimo di secondo
  - centesimo di secondo
  - quarto d'ora
  - mezz'ora
  - era
  - epoca
  - eone
  - stagione

disputed:
  - attimo
  - istante
  - momento
  - giornata
  - weekend
  - notte
  - mattina
  - pomeriggio
  - sera
  - generazione

wrong:
  - anno luce
