format: 3
clue: Si compra dal tabaccaio
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Cose dal tabaccaio, In tabaccheria, Cose che si comprano in tabaccheria, Cose che vende il tabaccaio, Cose in vendita dal tabaccaio]
within: [cosa]

hidden:
  - sigarette
  - accendino
  - francobollo
  - gratta e vinci
  - tabacco
  - caramelle
  - marca da bollo
  - sigaro
  - gomme da masticare
  - fiammiferi
  - cartine
  - filtri
  - pipa
  - sigaretta elettronica
  - posacenere
  - portasigarette
  - sale
  - ricarica telefonica
  - biglietto dell'autobus
  - biglietto della lotteria
  - schedina
  - cartolina
  - busta
  - biglietto d'auguri
  - penna
  - matita
  - quaderno
  - carte da gioco
  - pile
  - lamette
  - fazzoletti
  - mentine
  - liquirizia
  - cioccolatini
  - portachiavi
  - souvenir
  - giornale
  - profumo
  - sigari
  - ricarica
  - biglietto di auguri
  - figurine
  - toscano: {kind: altro}
  - lotto
  - abbonamento
  - lecca-lecca
  - cioccolato
  - snack
  - patatine
  - acqua
  - rasoio
  - giocattoli
  - gomma
  - colla
