format: 1
name: una montagna
group: geografia
holds: named mountains
names: yes
from: [montagna]

words:
  - Alpi
  - Ande
  - Appennino
  - Brennero
  - Caucaso
  - Celio
  - Dolomiti
  - Etna
  - Everest
  - Gottardo
  - Montello
  - Palatino
  - Partenio
  - Pirenei
  - Pollino
  - Sempione
  - Sila
  - Sinai
  - Stelvio
  - Tabor
  - Vesuvio

also:
  - Alpe
  - Atlante
  - Balcani
  - Baldo
  - Bianco
  - Brenta
  - Calvario
  - Campidoglio
  - Carso
  - Civetta
  - Corno
  - Fumaiolo
  - Gargano
  - Grappa
  - Kenya
  - Montecassino
  - Paradiso
  - Quirinale
  - Rosa
  - Sion
  - Titano
  - Viminale
