format: 3
clue: È uno sport estremo
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Sport pericolosi, Sport adrenalinici, Sport ad alto rischio]
within: [sport]

familiar:
  - paracadutismo
  - bungee jumping
  - parapendio
  - arrampicata
  - rafting
  - deltaplano
  - parkour

entries:
  - base jumping
  - tuta alare
  - free climbing
  - alpinismo
  - canyoning
  - downhill
  - motocross
  - BMX
  - skateboard: {kind: sport}
  - snowboard
  - freeride
  - kitesurf: {kind: sport}
  - surf
  - windsurf
  - wakeboard
  - apnea
  - speleologia
  - tuffi dalle grandi altezze
  - slackline
  - eliski
  - hydrospeed
  - rally
  - arrampicata su ghiaccio
  - ultramaratona
  - immersione
  - skydiving
  - wingsuit
  - scalata
  - bouldering
  - torrentismo
  - scialpinismo
  - snowkite
  - freestyle
  - enduro
  - speedway
  - highline
  - funambolismo
  - paramotore
  - speleosubacquea
  - flyboard
  - sandboard
  - Ironman
  - ultratrail
