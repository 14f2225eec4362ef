format: 3
clue: È un re o una regina della storia
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Re e regine, Sovrani, Re famosi, Monarchi, Sovrani della storia]
within: [personaggio-storico]

familiar:
  - Elisabetta II
  - Luigi XIV
  - Carlo Magno
  - Vittorio Emanuele II
  - Enrico VIII
  - Cleopatra: {kind: storico}
  - Maria Antonietta: {kind: storico}
  - Carlo III

entries:
  - Regina Vittoria
  - Elisabetta I
  - Luigi XVI
  - Luigi XV
  - Umberto I
  - Umberto II
  - Vittorio Emanuele III
  - Carlo Alberto: {kind: storico}
  - Margherita di Savoia: {kind: storico}
  - Margherita
  - Riccardo Cuor di Leone
  - Giovanni Senzaterra: {kind: storico}
  - Guglielmo il Conquistatore
  - Maria Stuarda
  - Anna Bolena
  - Caterina de' Medici
  - Isabella di Castiglia
  - Ferdinando d'Aragona
  - Filippo II
  - Carlo V
  - Federico II
  - Federico Barbarossa
  - Alessandro Magno
  - Napoleone: {kind: storico}
  - Pietro il Grande
  - Caterina la Grande
  - Maria Teresa: {kind: storico}
  - Sissi: {kind: storico}
  - Francesco Giuseppe
  - Juan Carlos: {kind: storico}
  - Felipe VI
  - Giorgio VI
  - Salomone: {kind: storico}
  - Davide: {kind: storico}
  - Erode
  - Romolo: {kind: storico}
  - Leonida: {kind: storico}
  - Serse: {kind: storico}
  - Dario: {kind: storico}
  - Ciro: {kind: storico}
  - Hammurabi
  - Nabucodonosor: {kind: storico}
  - Attila
  - Teodorico
  - Alboino: {kind: storico}
  - Teodolinda: {kind: storico}
  - Pipino il Breve
  - Nefertiti
  - Tutankhamon
  - Pirro
  - Rania

disputed:
  - Artù
  - Mida
