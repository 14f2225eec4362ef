format: 3
clue: È una giostra del luna park
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Giostre, Attrazioni del luna park, Tipi di giostre, Attrazioni di un parco divertimenti]

familiar:
  - montagne russe
  - ruota panoramica
  - autoscontro
  - calcinculo
  - giostra dei cavalli
  - brucomela
  - casa degli orrori
  - tagadà
  - trenino

entries:
  - ottovolante
  - seggiolini volanti
  - cavalli: {kind: altro}
  - carosello
  - nave pirata: {kind: altro}
  - galeone
  - tazze
  - casa degli specchi
  - labirinto
  - tiro a segno: {kind: altro}
  - tiro al bersaglio
  - pesca dei cigni
  - tappeti elastici
  - gonfiabili
  - go-kart
  - tronchi
  - rapide
  - torre di caduta
  - treno fantasma
  - tunnel dell'amore
  - toro meccanico
  - aeroplanini
  - scivolo
  - simulatore
  - cinema 4D
  - pungiball
  - piovra: {kind: altro}
  - ranger
  - tiro ai barattoli
  - altalena
  - catene
  - macchinine
  - cavallucci
  - vascello
  - canoe
  - gommoni
  - enterprise
  - booster
  - kamikaze: {kind: altro}
  - catapulta
  - trampolino
  - monorotaia
