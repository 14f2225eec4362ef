format: 1
clue: Si trova in aeroporto
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]

familiar:
  - aereo
  - valigia
  - pista
  - pilota
  - hostess
  - passaporto
  - biglietto
  - check-in
  - gate
  - torre di controllo
  - metal detector
  - passeggero

entries:
  - bagaglio
  - trolley
  - zaino
  - carrello
  - nastro trasportatore
  - carta d'imbarco
  - terminal
  - dogana
  - duty free
  - tabellone
  - altoparlante
  - sala d'attesa
  - lounge
  - scala mobile
  - tapis roulant
  - ascensore
  - navetta
  - scaletta
  - finger
  - hangar
  - radar
  - manica a vento
  - elicottero
  - jet
  - autobotte
  - steward
  - comandante
  - controllore di volo
  - poliziotto
  - finanziere
  - cane antidroga
  - turista
  - bilancia
  - scanner
  - controlli di sicurezza
  - arrivi
  - partenze
  - bar
  - ristorante
  - negozio
  - edicola
  - bagno
  - cambiavalute
  - autonoleggio
  - taxi
  - parcheggio
  - oggetti smarriti
