format: 3
clue: È un corpo celeste
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Astri]

familiar:
  - stella
  - pianeta
  - Luna
  - Sole
  - cometa
  - asteroide
  - satellite
  - meteorite
  - Terra
  - Marte

entries:
  - meteora
  - meteoroide
  - galassia
  - nebulosa
  - buco nero
  - pianeta nano
  - esopianeta
  - supernova
  - pulsar
  - quasar
  - nana bianca
  - gigante rossa
  - stella di neutroni
  - Mercurio
  - Venere
  - Giove
  - Saturno
  - Urano
  - Nettuno
  - Plutone
  - Cerere
  - Sirio: {kind: astro}
  - Stella Polare
