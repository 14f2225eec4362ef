format: 3
clue: Serve per pagare
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Metodi di pagamento, Mezzi di pagamento, Modi per pagare, Forme di pagamento, Si usa per pagare]

familiar:
  - contanti
  - carta di credito
  - bancomat
  - assegno
  - bonifico
  - monete
  - banconote
  - PayPal: {kind: altro}

entries:
  - carta di debito
  - prepagata
  - Postepay: {kind: altro}
  - Satispay: {kind: altro}
  - Apple Pay
  - Google Pay
  - cellulare
  - smartwatch
  - POS
  - contactless
  - bollettino
  - vaglia
  - cambiale
  - contrassegno
  - addebito diretto
  - rate
  - finanziamento
  - buono
  - buono pasto
  - voucher
  - gift card
  - gettone
  - Bitcoin
  - criptovaluta: {kind: denaro}
  - Telepass
  - PagoPA
  - baratto
  - oro
  - euro
  - carta
  - telefono
  - RID
  - a rate
  - carta regalo
  - F24
  - MAV
  - Klarna
  - Scalapay
  - Revolut: {kind: altro}
  - Visa: {kind: altro}
  - Mastercard: {kind: altro}
  - American Express: {kind: altro}
  - spiccioli
  - centesimi
  - valuta
  - dollaro
  - sterlina
  - yen
  - franco
  - portafoglio
  - smartphone
  - app
  - codice QR
  - home banking
  - giroconto
  - domiciliazione
  - ricevuta bancaria
  - assegno circolare
  - traveller's cheque
  - ticket
  - coupon
  - fiche
  - tessera
  - Maestro
  - Nexi
  - Samsung Pay
  - Amazon Pay
