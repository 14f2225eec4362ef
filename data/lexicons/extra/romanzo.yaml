format: 3
clue: È un romanzo
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Titolo di un romanzo, Romanzi famosi]
within: [libro]

familiar:
  - I promessi sposi
  - Il nome della rosa
  - Harry Potter: {kind: titolo}
  - Il Signore degli Anelli
  - Pinocchio: {kind: titolo}
  - Piccole donne
  - Il piccolo principe
  - Moby Dick
  - Guerra e pace
  - Orgoglio e pregiudizio
  - "1984"
  - I tre moschettieri

entries:
  - I Malavoglia
  - Il Gattopardo
  - Il fu Mattia Pascal
  - La coscienza di Zeno
  - Il barone rampante
  - L'amica geniale
  - Io non ho paura
  - Cuore: {kind: titolo}
  - Il deserto dei Tartari
  - Gli indifferenti
  - Anna Karenina
  - Delitto e castigo
  - I fratelli Karamazov
  - Il maestro e Margherita
  - Madame Bovary
  - I miserabili
  - Il conte di Montecristo
  - Don Chisciotte
  - Cime tempestose
  - Jane Eyre
  - Oliver Twist
  - David Copperfield
  - Dracula: {kind: titolo}
  - Frankenstein: {kind: titolo}
  - Il ritratto di Dorian Gray
  - L'isola del tesoro
  - Robinson Crusoe
  - Ventimila leghe sotto i mari
  - Il giro del mondo in 80 giorni
  - Zanna Bianca
  - Il grande Gatsby
  - Il vecchio e il mare
  - Il giovane Holden
  - Il buio oltre la siepe
  - Via col vento
  - Cent'anni di solitudine
  - Il processo
  - Ulisse: {kind: titolo}
  - Siddharta: {kind: titolo}
  - Lo Hobbit
  - It: {kind: titolo}
  - Shining
  - Il codice da Vinci
  - Twilight: {kind: titolo}
  - Hunger Games
  - Dune: {kind: titolo}
  - Dieci piccoli indiani
  - Il cacciatore di aquiloni
  - L'alchimista

wrong:
  - Divina Commedia
  - Bibbia
  - Iliade
  - Odissea
  - Amleto: {kind: titolo}
