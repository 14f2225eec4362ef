format: 3
clue: È un accessorio di moda
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Accessori, Accessori da indossare]
within: [cosa]

familiar:
  - borsa
  - cintura
  - cappello
  - sciarpa
  - guanti
  - occhiali da sole
  - orologio
  - collana
  - bracciale
  - orecchini
  - anello
  - cravatta
  - foulard

entries:
  - cinta
  - occhiali
  - papillon
  - farfallino
  - bretelle
  - gemelli
  - spilla
  - cerchietto
  - fermaglio
  - molletta
  - elastico
  - fascia
  - bandana
  - berretto
  - pochette
  - borsetta
  - marsupio
  - zaino
  - tracolla
  - portafoglio
  - portachiavi
  - ombrello
  - ventaglio
  - scialle
  - stola
  - pashmina
  - cavigliera
  - ciondolo
  - piercing
  - fermacravatta
  - fazzoletto
  - scaldacollo
  - paraorecchie
  - manicotto
  - bastone
  - fibbia
  - nastro
  - fiocco
  - diadema
  - veletta
  - polsino
  - scarpe
  - calze
  - gioiello
