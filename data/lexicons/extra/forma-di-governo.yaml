format: 2
clue: È una forma di governo
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Tipi di governo, Sistemi politici, Regimi politici]

familiar:
  - repubblica
  - monarchia
  - democrazia
  - dittatura
  - oligarchia
  - impero

entries:
  - aristocrazia
  - tirannide
  - tirannia
  - teocrazia
  - anarchia
  - monarchia assoluta
  - monarchia costituzionale
  - monarchia parlamentare
  - repubblica parlamentare
  - repubblica presidenziale
  - semipresidenzialismo
  - federazione
  - confederazione
  - principato
  - signoria
  - diarchia
  - triumvirato
  - plutocrazia
  - tecnocrazia
  - autocrazia
  - totalitarismo
  - sultanato
  - emirato
  - califfato
  - democrazia diretta
  - regno
  - ducato
