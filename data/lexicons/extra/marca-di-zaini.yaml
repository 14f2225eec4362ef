format: 3
clue: È una marca di zaini o di valigie
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Marche di zaini, Marche di zaini per la scuola]
within: [marca]

familiar:
  - Invicta
  - Eastpak
  - Seven: {kind: marca}
  - Samsonite
  - Nike: {kind: marca}
  - Adidas
  - The North Face

entries:
  - JanSport
  - Herschel: {kind: marca}
  - Fjällräven
  - Napapijri
  - Vans
  - Puma
  - Quechua
  - Deuter
  - Osprey
  - Ferrino
  - Salewa
  - Piquadro
  - Mandarina Duck
  - Roncato: {kind: marca}
  - American Tourister
  - Carpisa
  - Delsey
  - Rimowa
  - Bric's
  - Kipling: {kind: marca}
  - Sprayground
  - Comix
  - Mitama
