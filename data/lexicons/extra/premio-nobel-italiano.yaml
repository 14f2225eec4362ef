format: 3
clue: È un premio Nobel italiano
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Premi Nobel italiani, Italiani che hanno vinto il Nobel, Nobel italiani, Italiani vincitori del premio Nobel]
within: [personaggio-famoso]

familiar:
  - Rita Levi-Montalcini
  - Guglielmo Marconi
  - Enrico Fermi
  - Luigi Pirandello
  - Dario Fo
  - Grazia Deledda
  - Giosuè Carducci
  - Eugenio Montale
  - Salvatore Quasimodo

entries:
  - Giorgio Parisi
  - Parisi: {kind: altro}
  - Carlo Rubbia
  - Renato Dulbecco
  - Giulio Natta
  - Camillo Golgi
  - Emilio Segrè
  - Segrè: {kind: altro}
  - Ernesto Teodoro Moneta
  - Franco Modigliani
  - Daniel Bovet
  - Salvador Luria
  - Riccardo Giacconi
  - Mario Capecchi
