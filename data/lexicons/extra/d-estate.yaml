format: 2
clue: Fa pensare all'estate
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose dell'estate, Cose estive, Ha a che fare con l'estate, Si vede d'estate, Parole dell'estate]

familiar:
  - sole
  - mare
  - caldo
  - spiaggia
  - gelato
  - vacanza
  - ombrellone
  - costume
  - anguria
  - piscina
  - sabbia
  - zanzara

entries:
  - afa
  - sudore
  - abbronzatura
  - scottatura
  - crema solare
  - occhiali da sole
  - cappello
  - infradito
  - sandali
  - pantaloncini
  - canottiera
  - bikini
  - sdraio
  - telo
  - secchiello
  - paletta
  - castello di sabbia
  - conchiglia
  - onda
  - tuffo
  - bagnino
  - salvagente
  - materassino
  - pedalò
  - barca
  - medusa
  - racchettoni
  - gavettone
  - ghiacciolo
  - granita
  - limonata
  - tè freddo
  - melone
  - pesca
  - albicocca
  - ciliegia
  - fico
  - cocco
  - insalata di riso
  - grigliata
  - falò
  - campeggio
  - tenda
  - amaca
  - viaggio
  - valigia
  - ferie
  - montagna
  - lago
  - ventilatore
  - condizionatore
  - ventaglio
  - cicala
  - grillo
  - lucciola
  - girasole
  - grano
  - stelle cadenti
  - temporale
  - sagra
  - tormentone
  - Ferragosto
  - giugno
  - luglio
  - agosto
