format: 3
clue: È una parte della chitarra
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Componenti della chitarra, Pezzi di una chitarra]
within: [cosa]

familiar:
  - corda
  - manico
  - cassa
  - tasto
  - paletta
  - ponte

entries:
  - cassa armonica
  - ponticello
  - tastiera
  - buca
  - rosetta
  - capotasto
  - meccanica
  - chiavetta
  - pirolo
  - tavola armonica
  - fascia
  - fondo
  - corpo
  - battipenna
  - pickup
  - selletta
  - leva
  - selettore
  - manopola
  - presa jack
  - tacco

disputed:
  - plettro
  - tracolla
