format: 2
clue: È trasparente
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Ci si vede attraverso]

familiar:
  - vetro
  - acqua
  - aria
  - finestra
  - bicchiere
  - bottiglia
  - ghiaccio
  - occhiali
  - cristallo
  - medusa

entries:
  - lente
  - lente a contatto
  - lente d'ingrandimento
  - pellicola
  - cellophane
  - scotch
  - plexiglas
  - plastica
  - pluriball
  - sacchetto
  - barattolo
  - caraffa
  - vaso
  - provetta
  - siringa
  - lampadina
  - acquario
  - vetrina
  - parabrezza
  - finestrino
  - oblò
  - serra
  - box doccia
  - bolla di sapone
  - goccia
  - lacrima
  - pioggia
  - rugiada
  - diamante
  - quarzo
  - prisma
  - clessidra
  - biglia
  - righello
  - carta da lucido
  - velo
  - tulle
  - gelatina
  - gel
  - albume
  - grappa
  - vodka
  - gassosa
  - lenza
  - fantasma
  - visiera
  - ali di libellula
