format: 3
clue: È una marca di pasta
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Marchi di pasta, Pastifici, Produttori di pasta]

familiar:
  - Barilla: {kind: marca}
  - De Cecco
  - Rummo
  - Voiello
  - Garofalo: {kind: marca}
  - La Molisana
  - Divella
  - Rana: {kind: marca}
  - Buitoni

entries:
  - Agnesi: {kind: marca}
  - Granoro
  - Amato: {kind: marca}
  - Antonio Amato
  - Delverde: {kind: marca}
  - Di Martino: {kind: marca}
  - Liguori: {kind: marca}
  - Armando
  - Felicetti
  - Sgambaro
  - Cocco: {kind: marca}
  - Mancini
  - Rustichella d'Abruzzo
  - Setaro
  - Gentile
  - Poiatti
  - Tomasello
  - Riscossa
  - Reggia
  - Zara: {kind: marca}
  - Jolly
  - Ghigi
  - Corticella
  - Fini: {kind: marca}
  - Luciana Mosconi
  - Campofilone
  - Alce Nero
  - Girolomoni
  - Colavita
  - Baronia
  - Lensi
  - Cellino
  - Combino
  - Tre Mulini
  - Italiamo
  - Panzani
  - Russo
  - Pallante
  - Cavalieri
  - Martelli
  - Berruto
  - Fabianelli
  - Emiliane
  - Scoiattolo

disputed:
  - Gragnano
  - Coop
  - Conad
  - Esselunga
  - Misura
  - Schär: {kind: marca}
  - Selex
  - Carrefour
  - Despar: {kind: marca}
