format: 3
clue: È un quartiere di Roma
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Zone di Roma, Quartieri e rioni di Roma, Quartieri romani]

familiar:
  - Trastevere
  - Testaccio
  - Parioli
  - EUR
  - Garbatella
  - Prati
  - San Lorenzo

entries:
  - Monti
  - Esquilino
  - Borgo
  - Trevi
  - Campo Marzio
  - Celio
  - San Saba
  - Flaminio
  - Salario
  - Nomentano
  - Tiburtino
  - Prenestino
  - Tuscolano
  - Appio Latino
  - Ostiense
  - Portuense
  - Aurelio
  - Trionfale
  - Trieste
  - Monte Sacro
  - Monteverde
  - Pigneto
  - Centocelle
  - Cinecittà
  - Magliana: {kind: altro}
  - Ostia: {kind: altro}
  - Tor Bella Monaca
  - Torpignattara
  - Quadraro
  - San Basilio
  - Primavalle
  - Balduina
  - Coppedè
  - San Giovanni: {kind: altro}
  - Pietralata: {kind: altro}
  - Rebibbia
  - Tufello
  - Corviale
  - Spinaceto
  - Talenti
  - Tor di Quinto
