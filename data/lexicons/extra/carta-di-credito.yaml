format: 3
clue: È una carta di credito
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Carte di credito, Marche di carte di credito, Circuiti di carte di credito]

familiar:
  - Visa
  - Mastercard
  - American Express
  - Diners
  - Nexi
  - CartaSi

entries:
  - Amex
  - Discover
  - JCB
  - UnionPay
  - Carta Oro
  - Carta Platino
  - Centurion
  - Findomestic
  - Agos
  - Compass
  - BancoPosta
  - Barclaycard
  - Apple Card

disputed:
  - Postepay: {kind: marca}
  - Maestro: {kind: marca}
  - Bancomat: {kind: marca}
  - PagoBancomat
  - V Pay
  - Visa Electron
  - Revolut
  - PayPal
  - Hype: {kind: marca}
  - N26
  - revolving
  - prepagata
