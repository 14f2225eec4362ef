format: 3
clue: È una catena di supermercati
coverage: common
theme: luoghi
difficulty: hard
source: model-written
wordings: [Supermercati, Nomi di supermercati, Marche di supermercati, Supermercati e discount, Insegne della grande distribuzione]

familiar:
  - Coop
  - Conad
  - Esselunga
  - Lidl
  - Carrefour
  - Eurospin: {kind: marca}
  - Pam: {kind: marca}
  - MD: {kind: marca}
  - Despar: {kind: marca}
  - Aldi: {kind: marca}

entries:
  - Auchan: {kind: marca}
  - Ipercoop: {kind: marca}
  - Penny: {kind: marca}
  - Penny Market: {kind: altro}
  - Crai: {kind: marca}
  - Sigma
  - Famila: {kind: marca}
  - Bennet: {kind: marca}
  - Iper
  - Iper La grande i
  - Il Gigante: {kind: marca}
  - Tigros: {kind: marca}
  - Unes: {kind: marca}
  - U2: {kind: altro}
  - Eurospar: {kind: marca}
  - Interspar: {kind: marca}
  - Spar
  - Panorama
  - In's
  - In's Mercato
  - Todis: {kind: marca}
  - Dpiù
  - Prix
  - Decò
  - Sisa
  - Simply
  - Sma: {kind: altro}
  - GS
  - Standa: {kind: marca}
  - Billa
  - Dì per Dì
  - Tuodì
  - Dico
  - LD
  - Ekom
  - Basko
  - Alì: {kind: marca}
  - Aliper
  - Tigre: {kind: marca}
  - Oasi
  - Dok
  - A&O
  - Emisfero
  - Iperal
  - Italmark
  - Migross
  - Rossetto
  - Tosano
  - Martinelli
  - Cadoro: {kind: altro}
  - Poli
  - Pewex
  - Elite: {kind: marca}
  - Gros: {kind: altro}
  - Emme Più
  - Sole 365
  - Ard
  - Sidis
  - Coal
  - Margherita
  - Mercatò
  - Borello: {kind: altro}
  - Metro
  - NaturaSì: {kind: marca}
  - Leclerc: {kind: altro}
  - Selex
  - VéGé
  - Walmart: {kind: marca}
  - Tesco
  - Sainsbury's
  - Asda
  - Costco
  - Mercadona
  - Migros
  - Intermarché
  - Monoprix
  - Rewe
  - Edeka
  - Kaufland
  - Whole Foods
  - Dia
  - Leader Price

disputed:
  - Eataly: {kind: marca}
  - Acqua e Sapone: {kind: marca}
  - Tigotà: {kind: marca}
  - Upim: {kind: marca}
  - Risparmio Casa
  - discount
  - ipermercato
