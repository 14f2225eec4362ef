format: 2
clue: Porta fortuna
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Portafortuna, Amuleti, Oggetti portafortuna, Porta bene]

familiar:
  - quadrifoglio
  - ferro di cavallo
  - cornetto
  - coccinella
  - zampa di coniglio
  - lenticchie
  - stella cadente

entries:
  - corno
  - amuleto
  - talismano
  - gobbo
  - peperoncino
  - aglio
  - vischio
  - moneta
  - elefante
  - gufo
  - civetta
  - maialino
  - rana
  - tartaruga
  - scarabeo
  - grillo
  - maneki neko
  - occhio di Allah
  - mano di Fatima
  - acchiappasogni
  - bambù
  - melagrana
  - uva
  - riso
  - ghianda
  - pigna
  - campanella
  - braccialetto
  - ciondolo
  - mutande rosse
  - arcobaleno
  - sette
  - tredici
  - dita incrociate
  - toccare ferro
  - fare le corna
  - pestare la cacca
  - biscotto della fortuna
  - mascotte
  - corallo
  - trifoglio
  - agrifoglio
  - pungitopo
  - spiga
  - castagna
  - fungo
  - sale
  - chiave
  - monetina
  - centesimo
  - scopa
  - stella
  - ferro
  - legno
  - medaglietta
  - santino
  - pumo
  - daruma
  - Buddha
  - drago
  - carpa
  - cicogna
  - rondine
  - geco
  - farfalla
  - folletto
  - gnomo
  - spazzacamino
  - giada
  - confetti
