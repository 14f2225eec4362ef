format: 3
clue: È un gioiello
coverage: common
theme: oggetti
difficulty: hard
source: model-written
wordings: [Tipi di gioielli, Gioielli e bigiotteria, Monili, Articoli di gioielleria]
within: [cosa]

familiar:
  - anello
  - collana
  - bracciale
  - orecchino
  - spilla
  - ciondolo
  - catenina
  - cavigliera
  - corona
  - diadema

entries:
  - pendente
  - fede
  - fede nuziale
  - vera
  - fedina
  - solitario
  - veretta  # ok: spelling
  - trilogy
  - anello di fidanzamento
  - collier
  - girocollo
  - choker
  - catena
  - collanina
  - collana di perle
  - filo di perle
  - medaglione
  - medaglietta
  - cammeo
  - gemelli
  - fermacravatta
  - tiara
  - coroncina
  - piercing
  - punto luce
  - charm
  - parure
  - bracciale tennis
  - bangle
  - armilla
  - fibula: {kind: altro}
  - spillone
  - monile
  - pendaglio
  - orologio
  - chevalier
  - croce
  - crocifisso
  - rivière
  - torque
  - diamante
  - brillante
  - perla

disputed:
  - rubino
  - smeraldo
  - zaffiro
  - topazio
  - ametista
  - opale
  - acquamarina
  - giada
  - ambra
  - corallo
  - turchese
  - zircone
  - gemma
  - pietra preziosa
  - oro
  - argento
  - amuleto
  - talismano
  - rosario
  - medaglia
  - fermaglio
  - scettro
  - bigiotteria
  - fibbia
  - sigillo
  - collare
