format: 1
clue: Si trova in banca
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]

familiar:
  - soldi
  - banconota
  - moneta
  - cassaforte
  - bancomat
  - sportello
  - assegno
  - cassiere
  - direttore
  - carta di credito

entries:
  - caveau
  - lingotto
  - oro
  - cassetta di sicurezza
  - conto corrente
  - libretto
  - mutuo
  - prestito
  - bonifico
  - risparmi
  - azioni
  - cambiale
  - estratto conto
  - contratto
  - modulo
  - ricevuta
  - timbro
  - penna
  - computer
  - stampante
  - calcolatrice
  - contabanconote
  - scrivania
  - sedia
  - ufficio
  - cassa
  - telecamera
  - allarme
  - metal detector
  - porta blindata
  - guardia giurata
  - impiegato
  - banchiere
  - consulente
  - cliente
  - fila
  - rapinatore
  - banconote
  - monete
  - bancario
  - lingotti
  - gioielli
  - porta girevole
  - vetro blindato
  - moduli
  - documenti
  - denaro
  - contanti
  - euro
  - valuta
  - cambio
  - conto
  - deposito
  - versamento
  - prelievo
  - saldo
  - tasso
  - debito
  - credito
  - fido
  - finanziamento
  - ipoteca
  - rata
  - polizza
  - assicurazione
  - IBAN
  - POS
  - bollettino
  - distinta
  - firma
  - busta
  - archivio
  - telefono
  - fotocopiatrice
  - monitor
  - bancone
  - poltrona
  - numerino
  - dépliant
  - forziere
  - portavalori
  - vigilante
  - guardia
  - funzionario
  - segretaria
