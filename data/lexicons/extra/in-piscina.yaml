format: 1
clue: Si trova in piscina
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]

familiar:
  - acqua
  - cloro
  - cuffia
  - costume
  - occhialini
  - trampolino
  - bagnino
  - accappatoio
  - ciabatte
  - braccioli
  - scivolo
  - salvagente

entries:
  - vasca
  - corsia
  - scaletta
  - blocco di partenza
  - tavoletta
  - tubo galleggiante
  - pinne
  - maschera
  - boccaglio
  - tappanaso
  - tappi
  - asciugamano
  - telo
  - doccia
  - spogliatoio
  - armadietto
  - phon
  - shampoo
  - bagnoschiuma
  - borsone
  - istruttore
  - nuotatore
  - tuffatore
  - fischietto
  - cronometro
  - ciambella
  - materassino
  - pallone
  - lettino
  - sdraio
  - ombrellone
  - crema solare
  - idromassaggio
  - piastrelle
  - filtro
  - bordo
  - bandierine
  - tribuna
  - bar
