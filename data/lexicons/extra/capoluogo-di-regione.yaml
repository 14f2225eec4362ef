format: 3
clue: È un capoluogo di regione
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Capoluoghi di regione italiani, Capoluoghi regionali]
within: [citta-italiana]

familiar:
  - Roma: {kind: citta}
  - Milano
  - Napoli
  - Torino
  - Firenze
  - Bologna
  - Venezia
  - Genova
  - Palermo
  - Bari
  - Cagliari

entries:
  - Aosta
  - Trento
  - Trieste
  - Ancona
  - Perugia
  - L'Aquila
  - Aquila
  - Campobasso
  - Potenza
  - Catanzaro

disputed:
  - Bolzano

wrong:
  - Reggio Calabria
  - Pescara
  - Verona
  - Catania
