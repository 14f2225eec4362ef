format: 3
clue: Serve per scrivere
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Cose per scrivere, Strumenti di scrittura, Si usa per scrivere]
within: [cosa]

familiar:
  - penna
  - matita
  - pennarello
  - gesso
  - foglio
  - quaderno
  - computer
  - tastiera
  - stilografica
  - pastello

entries:
  - biro
  - lapis
  - gessetto
  - penna a sfera
  - roller
  - portamine
  - evidenziatore
  - carboncino
  - pennello
  - pennino
  - penna d'oca
  - calamaio
  - inchiostro
  - china
  - stilo
  - calamo
  - macchina da scrivere
  - tablet
  - cellulare
  - stampante
  - carta
  - diario
  - taccuino
  - bloc-notes
  - agenda
  - post-it
  - lavagna
  - pergamena
  - papiro
  - tavoletta
  - bomboletta
  - scrivania
  - mano
  - grafite
  - mina
  - marcatore
  - piuma
  - stiletto
  - punteruolo
  - scalpello
  - normografo
  - cartuccia
  - blocco
  - quadernone
  - registro
  - rubrica
  - cartoncino
  - biglietto
  - carta da lettere
  - ardesia
  - LIM
  - smartphone
  - portatile
  - dita
  - banco
  - scrittoio
  - spray
