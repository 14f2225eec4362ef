format: 1
clue: Si trova in un museo
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]

familiar:
  - quadro
  - statua
  - scultura
  - mummia
  - fossile
  - scheletro
  - dinosauro
  - vaso
  - guida
  - biglietto
  - custode

entries:
  - dipinto
  - opera d'arte
  - ritratto
  - affresco
  - mosaico
  - arazzo
  - busto
  - bassorilievo
  - disegno
  - fotografia
  - installazione
  - cornice
  - reperto
  - anfora
  - sarcofago
  - papiro
  - manoscritto
  - mappa
  - moneta
  - gioiello
  - corona
  - armatura
  - spada
  - elmo
  - scudo
  - cannone
  - carrozza
  - costume
  - maschera
  - ceramica
  - minerale
  - meteorite
  - animale impagliato
  - ossa
  - plastico
  - teca
  - vetrina
  - piedistallo
  - didascalia
  - audioguida
  - catalogo
  - allarme
  - telecamera
  - cordone
  - sala
  - mostra
  - biglietteria
  - guardaroba
  - bookshop
  - souvenir
  - visitatore
  - turista
  - scolaresca
  - guardia
  - restauratore
  - Gioconda
