format: 3
clue: È un materiale da costruzione
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Materiali edili, Materiali per l'edilizia, Materiali per costruire una casa]
within: [cosa]

familiar:
  - mattone
  - cemento
  - legno
  - pietra
  - ferro
  - acciaio
  - sabbia
  - vetro
  - marmo
  - calce
  - tegola

entries:
  - calcestruzzo
  - cemento armato
  - malta
  - intonaco
  - gesso
  - cartongesso
  - stucco
  - ghiaia
  - argilla
  - laterizio
  - forato
  - blocco
  - tufo
  - granito
  - travertino
  - ardesia
  - porfido
  - arenaria
  - pozzolana
  - piastrella
  - ceramica
  - gres
  - cotto
  - parquet
  - coppo
  - trave
  - tondino
  - lamiera
  - alluminio
  - rame
  - PVC
  - plastica
  - polistirolo
  - lana di roccia
  - sughero
  - guaina
  - catrame
  - bitume
  - asfalto
  - resina
  - silicone
  - vernice
  - paglia
  - fango
  - bambù
  - amianto
  - sasso
  - pietrisco
  - pomice
  - basalto
  - calcare
  - terracotta
  - maiolica
  - mattonella
  - legname
  - compensato
  - legno lamellare
  - tavola
  - pannello
  - putrella
  - ghisa
  - zinco
  - piombo
  - policarbonato
  - plexiglas
  - vetroresina
  - poliuretano
  - lana di vetro
  - isolante
  - argilla espansa
  - eternit
  - laminato
  - linoleum
  - colla
  - pittura
  - chiodi
  - terra cruda
