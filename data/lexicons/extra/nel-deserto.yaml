format: 1
clue: Si trova nel deserto
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]

familiar:
  - sabbia
  - duna
  - cammello
  - cactus
  - oasi
  - sole
  - scorpione
  - serpente
  - palma
  - dromedario
  - miraggio
  - piramide

entries:
  - caldo
  - vento
  - tempesta di sabbia
  - roccia
  - sasso
  - canyon
  - rosa del deserto
  - sale
  - pozzo
  - petrolio
  - tenda
  - carovana
  - beduino
  - tuareg
  - nomade
  - berbero
  - turbante
  - borraccia
  - jeep
  - datteri
  - acacia
  - agave
  - arbusto
  - fennec
  - coyote
  - sciacallo
  - suricato
  - gerbillo
  - orice
  - gazzella
  - lucertola
  - varano
  - vipera
  - cobra
  - serpente a sonagli
  - ragno
  - scarabeo
  - locusta
  - avvoltoio
  - ossa
  - teschio
  - Sfinge
  - stelle
  - siccità
