format: 2
clue: Si può regalare
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Idee regalo, Regali di compleanno, Regali di Natale, È un regalo, Doni]

familiar:
  - giocattolo
  - libro
  - fiori
  - cioccolatini
  - profumo
  - orologio
  - bambola
  - peluche
  - bicicletta
  - collana
  - anello
  - videogioco
  - maglione
  - soldi

entries:
  - bracciale
  - orecchini
  - gioiello
  - sciarpa
  - guanti
  - cappello
  - cravatta
  - cintura
  - borsa
  - portafoglio
  - zaino
  - scarpe
  - pantofole
  - pigiama
  - calzini
  - vestito
  - felpa
  - maglietta
  - cellulare
  - tablet
  - computer
  - console
  - cuffie
  - macchina fotografica
  - drone
  - monopattino
  - pattini
  - pallone
  - trenino
  - macchinina
  - costruzioni
  - puzzle
  - gioco da tavolo
  - chitarra
  - disco
  - penna
  - agenda
  - diario
  - tazza
  - candela
  - cornice
  - quadro
  - pianta
  - rose
  - vino
  - spumante
  - cesto
  - panettone
  - torta
  - trucchi
  - crema
  - buono regalo
  - viaggio
  - biglietto per un concerto
  - abbonamento
  - cena
  - cucciolo
  - portachiavi
  - occhiali
  - ombrello
  - valigia
  - plaid
