format: 3
clue: È d'oro
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose dorate, È color oro]
within: [cosa]

familiar:
  - anello
  - collana
  - medaglia
  - corona
  - lingotto
  - moneta
  - bracciale
  - orecchini
  - coppa
  - orologio
  - fede

entries:
  - catenina
  - ciondolo
  - spilla
  - gemelli
  - diadema
  - scettro
  - trono
  - pepita
  - doblone
  - tesoro
  - dente
  - calice
  - croce
  - cornice
  - candelabro
  - posate
  - penna
  - chiave
  - trofeo
  - Oscar
  - Pallone d'oro
  - disco d'oro
  - Boccino
  - vello
  - maschera di Tutankhamon
  - Madonnina: {kind: altro}
  - aureola
  - cupola
  - statua
  - tromba
  - stella
  - sole
  - grano
  - miele
  - capelli
