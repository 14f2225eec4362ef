format: 1
name: un mezzo che vola
group: mezzi
holds: aircraft and spacecraft

words:
  - aereo: {aliases: [aeroplano]}
  - aeromobile
  - aeronave
  - airbus
  - aliante
  - astronave
  - bimotore
  - biplano
  - boeing
  - bombardiere
  - charter
  - deltaplano
  - dirigibile
  - drone
  - droni
  - elicottero
  - elisoccorso
  - enterprise
  - idrovolante
  - jet
  - jetpack
  - jumbo
  - lander
  - mir
  - mongolfiera
  - mongolfiere
  - monoplano
  - navicella
  - orbiter
  - piper
  - razzo
  - ricognitore
  - satelliti-spia
  - shuttle: {aliases: [space shuttle]}
  - sputnik
  - stealth
  - ufo
  - ultraleggero
  - velivolo
  - voyager
  - zeppelin

also:
  - aeroplanini
  - aeroplanino
  - apollo
  - apparecchio
  - caccia
  - capsula
  - cargo
  - columbia
  - concorde
  - discovery
  - falcon
  - iss
  - missile
  - navetta
  - pallone
  - paracadute
  - parapendio
  - reattore
  - satellite
  - sonda
  - tornado
  - vettore
  - volo
