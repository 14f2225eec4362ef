format: 2
clue: È un tipo di automobile
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Tipi di auto, Tipi di macchine, Tipi di carrozzeria, Categorie di automobili, Carrozzerie delle auto]

familiar:
  - SUV
  - berlina
  - utilitaria
  - station wagon
  - fuoristrada
  - cabriolet
  - coupé
  - sportiva
  - limousine
  - monovolume
  - elettrica

entries:
  - familiare
  - decappottabile
  - city car
  - spider
  - roadster
  - crossover
  - pick-up
  - jeep
  - minivan
  - multispazio
  - microcar
  - supercar
  - gran turismo
  - ammiraglia
  - compatta
  - due volumi
  - tre volumi
  - giardinetta
  - targa
  - monoposto
  - biposto
  - da corsa
  - da rally
  - d'epoca
  - ibrida
  - diesel
  - a benzina
  - a metano
  - a GPL
  - quattro per quattro
  - dune buggy
  - blindata
  - taxi
  - fuoriserie
  - berlinetta
  - barchetta
  - shooting brake
  - torpedo
  - muscle car
  - hot rod
  - van
  - prototipo
  - concept car
  - Formula 1
  - automatica
  - manuale
  - plug-in
  - a idrogeno
  - di lusso
  - aziendale
