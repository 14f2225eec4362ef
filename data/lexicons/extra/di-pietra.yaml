format: 3
clue: È fatto di pietra
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [È di pietra o di marmo, Cose fatte di marmo]

familiar:
  - statua
  - muro
  - castello
  - ponte
  - colonna
  - montagna
  - fontana
  - lapide
  - piramide
  - pavimento

entries:
  - casa
  - torre
  - chiesa
  - tempio
  - arco
  - obelisco
  - monumento
  - Colosseo: {kind: altro}
  - Sfinge
  - nuraghe
  - trullo
  - dolmen
  - menhir
  - moai
  - tomba
  - sarcofago
  - altare
  - acquasantiera
  - capitello
  - busto
  - scala
  - gradino
  - davanzale
  - soglia
  - camino
  - pozzo
  - panchina
  - tavolo
  - lavatoio
  - mortaio
  - macina
  - selciato
  - sampietrino
  - marciapiede
  - scoglio
  - grotta
  - stalattite
  - ghiaia
  - fossile
  - meteorite
