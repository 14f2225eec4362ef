format: 3
clue: È una canzone di Jovanotti
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani di Jovanotti, Successi di Jovanotti]
within: [canzone]

familiar:
  - A te: {kind: titolo}
  - L'ombelico del mondo
  - Ragazzo fortunato
  - Penso positivo
  - Bella: {kind: titolo}
  - Baciami ancora
  - Serenata rap

entries:
  - Mi fido di te
  - Fango: {kind: titolo}
  - Il più grande spettacolo dopo il Big Bang
  - Le tasche piene di sassi
  - Tutto l'amore che ho
  - Ciao mamma
  - Gimme Five
  - La mia moto
  - Piove
  - Per te
  - Un raggio di sole
  - Gente della notte
  - L'estate addosso
  - Sabato
  - Gli immortali
  - Ragazza magica
  - "Oh, vita!"
  - Nuova era
  - I Love You Baby
  - Tanto
  - Come musica
  - Safari
  - Ora: {kind: titolo}
  - La notte dei desideri
  - Ti porto via con me
  - Chissà se stai dormendo
  - Salvami
  - Vasco: {kind: titolo}
