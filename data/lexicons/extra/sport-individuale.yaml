format: 3
clue: È uno sport individuale
coverage: partial
theme: svago
difficulty: hard
source: model-written
tails: [free]
wordings: [Sport che si fanno da soli, Sport singoli, Sport non di squadra]
within: [sport]

familiar:
  - tennis
  - nuoto
  - atletica
  - corsa
  - sci
  - golf
  - ciclismo
  - pugilato
  - judo
  - karate
  - scherma

entries:
  - ginnastica artistica
  - ginnastica ritmica
  - pattinaggio
  - equitazione
  - tiro con l'arco
  - tiro a segno
  - tuffi
  - surf
  - windsurf
  - snowboard
  - skateboard: {kind: sport}
  - arrampicata
  - sollevamento pesi
  - lotta
  - taekwondo
  - triathlon
  - maratona
  - salto in alto
  - salto in lungo
  - lancio del peso
  - ping pong
  - badminton
  - squash
  - canoa
  - bowling
  - biliardo
  - freccette: {kind: sport}
  - motociclismo
  - biathlon
  - slittino
  - marcia
  - boxe
  - kickboxing
  - aikido
  - jujitsu
  - sumo
  - kendo
  - MMA
  - fioretto
  - sciabola
  - ginnastica
  - lancio del giavellotto
  - decathlon
  - pentathlon
  - jogging
  - BMX
  - motocross
  - automobilismo
  - kart
  - ippica
  - dressage
  - sci di fondo
  - skeleton
  - kayak
  - kitesurf
  - vela
  - apnea
  - alpinismo
  - parapendio
  - paracadutismo
  - parkour
  - culturismo
  - powerlifting
  - crossfit
  - scacchi
  - snooker
  - orienteering
