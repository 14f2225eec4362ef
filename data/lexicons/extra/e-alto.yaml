format: 2
clue: È alto
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose altissime]

familiar:
  - giraffa
  - grattacielo
  - montagna
  - torre
  - albero
  - campanile
  - palazzo
  - gru
  - gigante
  - faro

entries:
  - Everest
  - Monte Bianco
  - Torre Eiffel
  - Statua della Libertà
  - Burj Khalifa
  - Mole Antonelliana
  - piramide
  - obelisco
  - minareto
  - cattedrale
  - cupola
  - colonna
  - ciminiera
  - traliccio
  - antenna
  - palo
  - lampione
  - pala eolica
  - pennone
  - diga
  - viadotto
  - muro
  - scala
  - soffitto
  - tetto
  - armadio
  - trampolino
  - trampoli
  - canestro
  - giocatore di basket
  - ruota panoramica
  - montagne russe
  - razzo
  - sequoia
  - pino
  - abete
  - cipresso
  - pioppo
  - palma
  - bambù
  - girasole
  - vulcano
  - cascata
  - scogliera
  - cielo
  - nuvola
  - elefante
  - struzzo
  - dinosauro
  - tacchi
