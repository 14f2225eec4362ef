format: 2
clue: Si trova al luna park
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Al lunapark, Alle giostre, Al parco divertimenti, Cose da luna park]

familiar:
  - giostra
  - ruota panoramica
  - montagne russe
  - autoscontro
  - zucchero filato
  - tiro a segno
  - calcinculo
  - casa degli orrori
  - brucomela
  - gettone
  - peluche
  - popcorn

entries:
  - ottovolante
  - tiro al bersaglio
  - seggiolini volanti
  - casa degli specchi
  - treno fantasma
  - tunnel dell'amore
  - tagadà
  - nave pirata
  - galeone
  - tazze
  - tronchi
  - trenino
  - go-kart
  - gonfiabile
  - scivolo
  - tappeto elastico
  - toro meccanico
  - torre di caduta
  - labirinto
  - simulatore
  - cavalluccio
  - carosello
  - pesca dei cigni
  - pesce rosso
  - pungiball
  - sala giochi
  - flipper
  - fucile
  - barattolo
  - premio
  - biglietto
  - biglietteria
  - cassa
  - fila
  - giostraio
  - bancarella
  - chiosco
  - frittella
  - ciambella
  - croccante
  - caramella
  - mela caramellata
  - gelato
  - hot dog
  - patatine
  - bibita
  - palloncino
  - luci
  - musica
  - bambino
  - folla
  - mascotte
  - fuochi d'artificio
  - altalena
  - autopista
  - macchinine
  - aeroplanini
  - cavalli: {kind: altro}
  - pony
  - trampolino
  - gommoni
  - canoe
  - piovra: {kind: altro}
  - ranger: {kind: altro}
  - catapulta
  - videogiochi
  - biliardino
  - pesca
  - paperelle
  - freccette
  - anelli
  - canestro
  - bersaglio
  - pupazzo
  - giocattoli
  - lotteria
  - stand
  - baraccone
  - roulotte
  - insegne
  - altoparlante
  - panchina
  - famiglie: {kind: altro}
  - ragazzi
  - dolci: {kind: altro}
  - lecca-lecca
  - torrone
  - mandorle
  - crêpe
  - churros
  - granita
  - panino
  - urla
  - risate
  - divertimento

disputed:
  - pagliaccio
  - clown
  - mago
  - cartomante

wrong:
  - domatore
  - trapezista
