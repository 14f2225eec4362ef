format: 3
clue: È fatto di marmo
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose fatte di marmo, Oggetti di marmo]

familiar:
  - statua
  - colonna
  - pavimento
  - fontana
  - lapide
  - scala
  - altare
  - tavolo

entries:
  - scultura
  - busto
  - capitello
  - tomba
  - sarcofago
  - acquasantiera
  - gradino
  - davanzale
  - soglia
  - camino
  - panchina
  - mortaio
  - pestello
  - bassorilievo
  - stele
  - targa
  - lastra
  - piedistallo
  - balaustra
  - scalinata
  - monumento
  - tempio
  - arco
  - duomo
  - pulpito
  - fonte battesimale
  - piastrella
  - lavandino
  - vasca
  - vaso
  - piano della cucina
  - David
  - Pietà
  - Partenone
  - Taj Mahal
  - Torre di Pisa
