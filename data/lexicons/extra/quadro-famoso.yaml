format: 3
clue: È un quadro famoso  # ok: letters
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound, free]
wordings: [Quadri famosi, Dipinti famosi, Quadri celebri, Titoli di quadri, Capolavori della pittura]

familiar:
  - La Gioconda
  - L'Ultima Cena
  - Notte stellata
  - I girasoli
  - L'urlo
  - La nascita di Venere
  - La Primavera
  - Guernica
  - Il bacio
  - La ragazza con l'orecchino di perla

entries:
  - Monna Lisa: {kind: altro}
  - Ragazza col turbante
  - La dama con l'ermellino
  - La Vergine delle rocce
  - Annunciazione
  - Tondo Doni
  - La creazione di Adamo
  - Il Giudizio universale
  - La scuola di Atene
  - Lo sposalizio della Vergine
  - La Fornarina
  - Cristo morto
  - La tempesta
  - Venere di Urbino
  - Canestra di frutta
  - Bacco
  - Medusa
  - Vocazione di san Matteo
  - Giuditta e Oloferne
  - La ronda di notte
  - Las Meninas
  - I coniugi Arnolfini
  - Il giardino delle delizie
  - Maja desnuda
  - La Libertà che guida il popolo
  - La zattera della Medusa
  - La morte di Marat
  - Viandante sul mare di nebbia
  - Le ninfee
  - I papaveri
  - Impressione levar del sole
  - Colazione sull'erba
  - I mangiatori di patate
  - La camera di Arles
  - Autoritratto
  - Il quarto stato
  - La danza
  - Les demoiselles d'Avignon
  - La persistenza della memoria
  - Gli amanti
  - American Gothic
