format: 2
clue: Si trova sul balcone
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [In terrazza, Cose che si trovano sul terrazzo]

familiar:
  - vaso
  - pianta
  - fiori
  - ringhiera
  - stendino
  - panni
  - sedia
  - tavolino
  - gerani
  - mollette

entries:
  - fioriera
  - sottovaso
  - annaffiatoio
  - terriccio
  - basilico
  - rosmarino
  - edera
  - tenda da sole
  - ombrellone
  - sdraio
  - dondolo
  - amaca
  - panca
  - barbecue
  - armadietto
  - scopa
  - secchio
  - scala
  - bidone
  - caldaia
  - condizionatore
  - lavatrice
  - parabola
  - antenna
  - bandiera
  - girandola
  - lanterna
  - lucine
  - zanzariera
  - persiana
  - posacenere
  - bicicletta
  - cuccia
  - lettiera
  - gabbia
  - gatto
  - piccione
  - nido
