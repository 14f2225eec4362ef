format: 3
clue: È una marca di scarpe
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
tails: [compound]
wordings: [Marche di calzature, Marchi di scarpe, Brand di scarpe, Produttori di scarpe]
within: [marca, marca-di-vestiti]

familiar:
  - Nike: {kind: marca}
  - Adidas
  - Puma
  - Converse
  - Vans
  - Geox
  - New Balance
  - Superga
  - Timberland
  - Reebok
  - Diadora
  - Fila
  - Crocs: {kind: marca}

entries:
  - All Star: {kind: marca}
  - Asics
  - Skechers
  - Saucony
  - Jordan: {kind: marca}
  - Lotto: {kind: marca}
  - Kappa
  - Mizuno
  - Hoka: {kind: marca}
  - "On"
  - Brooks: {kind: marca}
  - Salomon
  - Under Armour
  - Dr. Martens: {kind: marca}
  - Birkenstock: {kind: marca}
  - Clarks: {kind: marca}
  - Ugg
  - Havaianas: {kind: marca}
  - Hogan: {kind: marca}
  - Tod's: {kind: marca}
  - Nero Giardini
  - Bata: {kind: marca}
  - Primigi
  - Lelli Kelly
  - Chicco: {kind: marca}
  - Naturino
  - Balducci: {kind: marca}
  - Igi&Co
  - Valleverde: {kind: marca}
  - Melluso
  - Lumberjack: {kind: marca}
  - Frau
  - Stonefly
  - Camper: {kind: marca}
  - Ecco: {kind: marca}
  - Scholl: {kind: marca}
  - Church's: {kind: marca}
  - Santoni
  - Fratelli Rossetti
  - Pollini: {kind: marca}
  - Ferragamo: {kind: marca}
  - Gucci: {kind: marca}
  - Prada: {kind: marca}
  - Balenciaga: {kind: marca}
  - Valentino: {kind: marca}
  - Chanel: {kind: marca}
  - Dior
  - Louis Vuitton
  - Louboutin: {kind: marca}
  - Jimmy Choo: {kind: marca}
  - Manolo Blahnik: {kind: marca}
  - Sergio Rossi
  - Casadei: {kind: marca}
  - Golden Goose: {kind: marca}
  - Alexander McQueen: {kind: marca}
  - Premiata
  - Veja
  - Autry
  - Sun68
  - Lacoste
  - Tommy Hilfiger
  - Guess
  - Liu Jo
  - DC
  - Etnies: {kind: marca}
  - Buffalo: {kind: marca}
  - Moon Boot: {kind: marca}
  - La Sportiva
  - Scarpa: {kind: marca}
  - Merrell
  - Quechua
  - Joma
  - Umbro
  - Le Coq Sportif
  - Onitsuka Tiger
  - Yeezy: {kind: marca}
  - Steve Madden
  - Primadonna
  - Fornarina
