format: 3
clue: È una compagnia di navigazione
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Compagnie di crociere e traghetti, Compagnie navali, Compagnie marittime]

familiar:
  - Costa Crociere
  - MSC
  - Tirrenia: {kind: marca}
  - Moby: {kind: marca}
  - Grimaldi: {kind: marca}
  - Royal Caribbean
  - GNV

entries:
  - Costa
  - Corsica Ferries
  - Sardinia Ferries
  - SNAV
  - Toremar
  - Caremar
  - Siremar
  - Caronte & Tourist
  - Liberty Lines
  - Alilauro
  - Jadrolinija
  - Minoan
  - Superfast
  - Anek
  - Carnival
  - Norwegian
  - Princess
  - Celebrity
  - Cunard
  - Disney Cruise Line
  - Aida
  - Silversea
  - Maersk
  - Evergreen
  - White Star Line
