format: 3
clue: Serve per pescare
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Attrezzatura da pesca, Attrezzi del pescatore, Cose per pescare, Articoli da pesca, Lo usa il pescatore]

familiar:
  - canna
  - amo
  - esca
  - lenza
  - rete
  - mulinello
  - galleggiante
  - verme
  - barca
  - retino
  - secchio

entries:
  - filo
  - piombo
  - piombino
  - girella
  - guadino
  - nassa  # ok: spelling
  - fiocina
  - arpione
  - fucile subacqueo
  - raffio
  - palamito
  - tramaglio
  - sciabica
  - bilancia
  - lampara
  - totanara
  - cucchiaino
  - mosca: {kind: altro}
  - artificiale
  - bigattino
  - lombrico: {kind: altro}
  - pastura
  - pane
  - fionda
  - slamatore
  - pinza
  - coltello
  - cassetta
  - cestino
  - sgabello
  - stivali
  - gilet
  - cappello
  - ecoscandaglio
  - peschereccio
  - licenza
  - pazienza
  - terminale
  - finale: {kind: altro}
  - sughero
  - larva
  - coreano: {kind: altro}
  - mais
  - mollica
  - gamberetto
  - sardina
  - polenta
  - picchetto
  - sonda
  - moschettone
  - forbici
  - secchiello
  - cesta
  - ghiacciaia
  - sedia
  - ombrellone
  - torcia
  - guanti
  - impermeabile
  - gommone
  - canoa
  - ancora
  - boa
  - sonar
  - strascico
  - tonnara
  - tridente
  - muta
  - maschera
  - pinne
