format: 3
clue: Si trova nel portafoglio
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Contenuto del portafoglio, Cose che si mettono nel portafogli]
within: [cosa]

familiar:
  - soldi
  - banconota
  - moneta
  - carta di credito
  - bancomat
  - patente
  - carta d'identità
  - foto
  - scontrino
  - tessera sanitaria

entries:
  - spiccioli
  - euro
  - documenti
  - codice fiscale
  - carta fedeltà
  - prepagata
  - tessera
  - badge
  - abbonamento
  - biglietto
  - biglietto da visita
  - ricevuta
  - assegno
  - buono pasto
  - buono sconto
  - francobollo
  - fototessera
  - santino
  - portafortuna
  - gettone
  - gratta e vinci
  - schedina
  - bigliettino
  - lista della spesa
  - cerotto
  - plettro
  - calendarietto
  - permesso di soggiorno
  - banconote
  - monete
  - chiave
  - denaro
  - contanti
  - centesimi
  - dollari
  - Postepay
  - tesserino
  - coupon
  - ticket
  - appunti
  - foglietto
  - promemoria
  - ricetta
  - immaginetta
  - medaglietta
  - quadrifoglio
  - SIM
  - graffetta
