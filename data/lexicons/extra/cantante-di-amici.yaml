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
  - The Kolors: {aliases: [Stash]}
  - Sangiovanni

entries:
  - Marco Carta: {aliases: [Carta]}
  - Valerio Scanu
  - Moreno
  - Gaia: {aliases: [Gaia Gozzi]}
  - Riki
  - Alberto Urso: {aliases: [Urso]}
  - Deborah Iurato: {aliases: [Iurato]}
  - Dear Jack
  - Sergio Sylvestre
  - Pierdavide Carone: {aliases: [Carone]}
  - Loredana Errore
  - Virginio
  - Gerardo Pulli: {aliases: [Pulli]}
  - Antonino
  - Dennis Fantina
  - Karima
  - Federico Angelucci: {aliases: [Angelucci]}
  - Briga
  - Enrico Nigiotti
  - Giordana Angi: {aliases: [Angi]}
  - Federica Carta
  - Thomas
  - Einar
  - Biondo
  - Aka 7even
  - Deddy
  - Tancredi
  - LDA
  - Luigi Strangis: {aliases: [Strangis]}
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
