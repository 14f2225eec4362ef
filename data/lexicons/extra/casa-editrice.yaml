format: 3
clue: È una casa editrice
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Editori, Editori di libri, Nomi di case editrici]

familiar:
  - Mondadori: {kind: marca}
  - Feltrinelli: {kind: marca}
  - Einaudi: {kind: marca}
  - Rizzoli: {kind: marca}
  - Zanichelli
  - Giunti: {kind: marca}
  - De Agostini: {kind: marca}
  - Garzanti
  - Bompiani

entries:
  - Adelphi
  - Sellerio
  - Laterza: {kind: marca}
  - Salani
  - Longanesi: {kind: altro}
  - Guanda
  - Piemme
  - Sperling & Kupfer
  - Newton Compton
  - Marsilio
  - Neri Pozza
  - Fazi
  - e/o  # ok: merged
  - minimum fax
  - Iperborea
  - La nave di Teseo
  - Il Mulino
  - Il Saggiatore
  - Bollati Boringhieri
  - Hoepli
  - Treccani: {kind: marca}
  - UTET
  - Loescher
  - Paravia
  - Le Monnier
  - La Scuola
  - Pearson: {kind: marca}
  - Erickson
  - Fabbri: {kind: marca}
  - Mursia
  - Baldini+Castoldi
  - Cairo
  - San Paolo: {kind: marca}
  - Il Castoro
  - Panini
  - Bonelli: {kind: marca}
  - Bao
  - Penguin
  - HarperCollins
  - Gallimard
