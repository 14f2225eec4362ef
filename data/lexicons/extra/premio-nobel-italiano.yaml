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
  - Giorgio Parisi: {aliases: [Parisi]}
  - Carlo Rubbia
  - Renato Dulbecco: {aliases: [Dulbecco]}
  - Giulio Natta
  - Camillo Golgi
  - Emilio Segrè: {aliases: [Segrè]}
  - Ernesto Teodoro Moneta: {aliases: [Moneta]}
  - Franco Modigliani: {aliases: [Modigliani]}
  - Daniel Bovet
  - Salvador Luria
  - Riccardo Giacconi: {aliases: [Giacconi]}
  - Mario Capecchi: {aliases: [Capecchi]}
