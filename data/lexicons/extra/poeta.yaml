format: 3
clue: È un poeta
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Poeti famosi, Poeta o poetessa, Autore di poesie, Ha scritto poesie]
within: [scrittore]

familiar:
  - Dante Alighieri
  - Giacomo Leopardi
  - Giovanni Pascoli
  - Francesco Petrarca
  - Giuseppe Ungaretti
  - Giosuè Carducci
  - Ugo Foscolo
  - Eugenio Montale
  - Gabriele D'Annunzio
  - Omero: {kind: autore}
  - Alda Merini
  - Alessandro Manzoni

entries:
  - Quasimodo: {kind: autore}
  - Saba
  - Ariosto
  - Tasso
  - Boccaccio
  - Cavalcanti: {kind: autore}
  - Guinizelli
  - Cecco Angiolieri
  - Jacopone da Todi
  - Poliziano
  - Boiardo
  - Marino: {kind: autore}
  - Metastasio
  - Parini: {kind: autore}
  - Alfieri: {kind: autore}
  - Monti: {kind: autore}
  - Belli: {kind: autore}
  - Porta: {kind: autore}
  - Trilussa
  - Gozzano: {kind: autore}
  - Palazzeschi
  - Marinetti
  - Campana: {kind: autore}
  - Pavese: {kind: autore}
  - Pasolini: {kind: autore}
  - Caproni
  - Luzi: {kind: autore}
  - Penna: {kind: autore}
  - Zanzotto
  - Rodari
  - Ada Negri
  - Antonia Pozzi
  - Virgilio: {kind: autore}
  - Orazio: {kind: autore}
  - Ovidio: {kind: autore}
  - Catullo: {kind: autore}
  - Lucrezio: {kind: autore}
  - Marziale
  - Saffo: {kind: autore}
  - Pindaro: {kind: autore}
  - Esiodo: {kind: autore}
  - Shakespeare
  - Milton: {kind: autore}
  - Blake: {kind: autore}
  - Byron
  - Keats
  - Shelley: {kind: autore}
  - Wordsworth
  - Coleridge
  - Yeats
  - Eliot: {kind: autore}
  - Pound
  - Whitman
  - Emily Dickinson
  - Poe
  - Sylvia Plath
  - Bukowski
  - Baudelaire
  - Rimbaud
  - Verlaine
  - Mallarmé
  - Apollinaire
  - Prévert
  - Victor Hugo
  - Goethe
  - Schiller
  - Rilke
  - Brecht
  - Neruda
  - García Lorca
  - Borges
  - Pessoa
  - Puškin
  - Majakovskij
  - Szymborska
  - Kavafis
  - Tagore
  - Gibran
  - Hikmet

wrong:
  - J. K. Rowling
  - Stephen King
  - Dan Brown
