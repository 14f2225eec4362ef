format: 3
clue: È un mezzo pubblico
coverage: common
theme: oggetti
difficulty: hard
source: model-written
tails: [size, free]
wordings: [Mezzi di trasporto pubblico, Trasporti pubblici, Mezzi di trasporto collettivi]
within: [mezzo-di-trasporto]

familiar:
  - autobus
  - tram
  - treno
  - metropolitana: {kind: veicolo}
  - taxi
  - pullman
  - aereo
  - traghetto
  - filobus

entries:
  - corriera
  - vaporetto
  - battello
  - aliscafo
  - nave
  - funicolare
  - funivia
  - cabinovia
  - ovovia
  - seggiovia
  - navetta: {kind: veicolo}
  - scuolabus
  - pulmino
  - minibus
  - monorotaia
  - cremagliera
  - littorina: {kind: altro}
  - torpedone
  - Frecciarossa
  - Italo
  - Intercity
  - regionale
  - people mover
  - diligenza
  - omnibus

disputed:
  - gondola
  - risciò
  - tuk tuk
  - carrozza
  - ascensore
  - catamarano
  - motoscafo
  - barca
  - hovercraft
  - idrovolante
  - elicottero
  - skilift
  - monopattino
  - bicicletta
  - car sharing
  - Uber: {kind: altro}
  - trenino
