format: 3
clue: Ha i denti
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose che hanno i denti, Cose con i denti]

familiar:
  - pettine
  - sega
  - forchetta
  - rastrello
  - squalo
  - cerniera
  - ingranaggio
  - coccodrillo
  - bocca
  - leone

entries:
  - seghetto
  - motosega
  - coltello
  - forcone
  - chiave
  - francobollo
  - ruota dentata
  - corona
  - tagliola
  - dentiera
  - mandibola
  - teschio
  - uomo
  - bambino
  - vampiro
  - drago
  - dinosauro
  - cane
  - gatto
  - lupo
  - volpe
  - tigre
  - orso
  - cavallo
  - asino
  - zebra
  - mucca
  - pecora
  - maiale
  - cinghiale
  - ippopotamo
  - elefante
  - scimmia
  - coniglio
  - topo
  - scoiattolo
  - castoro
  - pipistrello
  - tricheco
  - delfino
  - orca
  - piranha
  - serpente
