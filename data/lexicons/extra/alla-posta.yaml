format: 2
clue: Si trova all'ufficio postale
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Cose alla posta]

familiar:
  - lettera
  - pacco
  - francobollo
  - busta
  - postino
  - sportello
  - bollettino
  - cartolina
  - fila
  - timbro

entries:
  - portalettere
  - raccomandata
  - telegramma
  - vaglia
  - bolletta
  - pensione
  - libretto
  - buono fruttifero
  - Postepay
  - Postamat
  - soldi
  - modulo
  - ricevuta
  - numerino
  - tabellone
  - bilancia
  - cassetta delle lettere
  - buca delle lettere
  - casella postale
  - scatola
  - sacco
  - etichetta
  - penna
  - computer
  - stampante
  - sedia
  - cassaforte
  - impiegato
  - direttore
  - cliente
  - pensionato
  - furgone
  - posta
  - corrispondenza
  - plico
  - pacchetto
  - assicurata
  - colla
  - spago
  - indirizzo
  - CAP
  - mittente
  - destinatario
  - multa
  - assegno
  - bonifico
  - bancomat
  - POS
  - carta
  - firma
  - scanner
  - fotocopiatrice
  - telefono
  - scrivania
  - bancone
  - vetro
  - cassa
  - coda
  - consulente
  - corriere
  - motorino
  - carrello
  - telecamera
  - dépliant
