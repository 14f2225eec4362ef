format: 2
clue: È piccolo
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose minuscole, Cose piccolissime]

familiar:
  - formica
  - bottone
  - ago
  - moneta
  - briciola
  - seme
  - pulce
  - coccinella
  - anello
  - chicco di riso
  - granello di sabbia
  - spillo

entries:
  - atomo
  - molecola
  - cellula
  - batterio
  - virus
  - microbo
  - zanzara
  - mosca
  - moscerino
  - pidocchio
  - ape
  - ragno
  - topo
  - pulcino
  - colibrì
  - girino
  - criceto
  - neonato
  - gnomo
  - pisello
  - lenticchia
  - fagiolo
  - mirtillo
  - nocciola
  - oliva
  - ciliegia
  - caramella
  - confetto
  - pillola
  - goccia
  - lacrima
  - perla
  - perlina
  - biglia
  - dado
  - vite
  - chiodo
  - puntina
  - graffetta
  - ditale
  - orecchino
  - francobollo
  - coriandolo
  - tappo
  - chiave
  - gomma
  - temperino
  - fiammifero
  - stuzzicadenti
  - dente
  - unghia
  - mignolo
  - neo
  - lentiggine
  - sassolino
  - microchip
  - SIM
  - lente a contatto
  - fiocco di neve
  - punto
