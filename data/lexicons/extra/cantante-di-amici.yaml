format: 3
clue: È un cantante uscito da Amici
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Cantanti usciti da Amici, Cantanti di Amici, Cantanti lanciati da Amici di Maria De Filippi]
within: [cantante]

familiar:
  - Emma Marrone
  - Alessandra Amoroso
  - Annalisa
  - Elodie
  - Irama
  - Angelina Mango
  - The Kolors
  - Sangiovanni

entries:
  - Stash: {kind: altro}
  - Marco Carta
  - Carta: {kind: altro}
  - Valerio Scanu
  - Moreno
  - Gaia
  - Gaia Gozzi: {kind: altro}
  - Riki
  - Alberto Urso
  - Urso: {kind: altro}
  - Deborah Iurato
  - Iurato
  - Dear Jack
  - Sergio Sylvestre
  - Pierdavide Carone
  - Carone
  - Loredana Errore
  - Virginio
  - Gerardo Pulli
  - Pulli
  - Antonino
  - Dennis Fantina
  - Karima
  - Federico Angelucci
  - Angelucci: {kind: altro}
  - Briga
  - Enrico Nigiotti
  - Giordana Angi
  - Angi
  - Federica Carta
  - Thomas
  - Einar
  - Biondo
  - Aka 7even
  - Deddy
  - Tancredi
  - LDA
  - Luigi Strangis
  - Strangis
  - Alex Wyse
  - Albe
  - Sissi
  - Wax
  - Sarah Toscano
  - Holden
  - Petit
  - Mida
  - Lele
  - Tish
  - Mameli
