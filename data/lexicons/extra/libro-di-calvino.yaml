format: 3
clue: È un libro di Calvino
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Opere di Italo Calvino, Romanzi di Calvino]
within: [libro]

familiar:
  - Il barone rampante
  - Il visconte dimezzato
  - Il cavaliere inesistente
  - Marcovaldo
  - Le città invisibili
  - Il sentiero dei nidi di ragno

entries:
  - Se una notte d'inverno un viaggiatore
  - Le cosmicomiche
  - Ti con zero
  - Palomar
  - Fiabe italiane
  - Lezioni americane
  - Il castello dei destini incrociati
  - Gli amori difficili
  - La giornata d'uno scrutatore
  - La speculazione edilizia
  - Ultimo viene il corvo
  - I nostri antenati
  - La nuvola di smog
  - Sotto il sole giaguaro
