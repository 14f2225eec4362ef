format: 3
clue: È una marca sportiva
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
tails: [compound]
wordings: [Marche di abbigliamento sportivo, Marchi sportivi, Marche di articoli sportivi, Brand sportivi]
within: [marca, marca-di-vestiti]

familiar:
  - Nike: {kind: marca}
  - Adidas
  - Puma
  - Reebok
  - Fila
  - Kappa
  - Diadora
  - Lotto: {kind: marca}
  - Asics
  - New Balance
  - Champion
  - Under Armour

entries:
  - Umbro
  - Joma
  - Macron: {kind: marca}
  - Erreà
  - Legea
  - Givova
  - Zeus: {kind: marca}
  - Mizuno
  - Hummel: {kind: marca}
  - Le Coq Sportif
  - Ellesse
  - Sergio Tacchini
  - Australian
  - Lacoste
  - Converse
  - Vans
  - Jordan: {kind: marca}
  - Saucony
  - Brooks: {kind: marca}
  - Hoka: {kind: marca}
  - "On"
  - Skechers
  - Salomon
  - The North Face
  - Columbia: {kind: marca}
  - Patagonia: {kind: marca}
  - Salewa
  - Montura
  - Colmar: {kind: marca}
  - Arena: {kind: marca}
  - Speedo
  - Head
  - Wilson: {kind: marca}
  - Babolat
  - Yonex
  - Dunlop
  - Spalding
  - Mikasa: {kind: marca}
  - Molten: {kind: marca}
  - Everlast
  - Leone: {kind: marca}
  - Freddy: {kind: marca}
  - Decathlon
  - Quechua
  - Kipsta
  - Domyos
  - Kalenji
  - Rossignol
  - Atomic
  - Oakley
  - Quiksilver: {kind: marca}
  - Billabong
  - Gymshark
  - Lululemon
  - EA7
  - Technogym
  - Uhlsport
  - Superga
  - Castore
  - Acerbis
  - Asolo
  - La Sportiva
  - Scarpa
  - Mammut
  - Millet
  - CMP
  - Helly Hansen
  - Arc'teryx
  - Fischer
  - Nordica
  - Tecnica
  - Burton
  - Castelli
  - Dainese
  - Alpinestars
  - Prince
  - Bullpadel
  - Slazenger
  - Lonsdale
  - Venum
  - Reusch
  - Cressi
  - Mares
  - Jaked
  - Rip Curl
  - O'Neill
