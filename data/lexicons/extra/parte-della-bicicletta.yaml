format: 3
clue: È una parte della bicicletta
coverage: common
theme: oggetti
difficulty: hard
source: model-written
wordings: [Pezzi della bici, Componenti della bicicletta, Parti di una bici, Com'è fatta una bicicletta]
within: [cosa]

familiar:
  - ruota
  - pedale
  - manubrio
  - sella
  - catena
  - freno
  - campanello
  - telaio
  - raggio
  - cambio
  - cestino
  - fanale

entries:
  - sellino
  - faro
  - luce
  - copertone
  - camera d'aria
  - cerchio
  - cerchione
  - mozzo
  - valvola
  - forcella
  - canna
  - cavalletto
  - parafango
  - portapacchi
  - carter
  - copricatena
  - corona
  - pignone
  - pedivella
  - guarnitura
  - deragliatore
  - movimento centrale
  - ruota libera
  - cassetta
  - reggisella
  - sterzo
  - attacco manubrio
  - pipa
  - manopola
  - leva
  - cavo
  - filo
  - guaina
  - pattino
  - pastiglia: {kind: ricambio}
  - disco: {kind: ricambio}
  - pinza
  - ammortizzatore
  - sospensione
  - dinamo
  - catarifrangente
  - portaborraccia
  - rotelle
  - marce
  - rapporto
  - tubolare
  - cuscinetto
  - ingranaggio
  - moltiplica
  - battistrada
  - fanalino
  - perno
  - sgancio rapido

disputed:
  - borraccia
  - pompa
  - lucchetto
  - seggiolino
  - specchietto
  - contachilometri
  - batteria
  - motore
  - vite
  - bullone
  - dado
  - molla
  - tubo
  - clacson
  - trombetta
  - borsa
  - cestello
  - casco
