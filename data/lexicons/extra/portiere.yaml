format: 3
clue: È un portiere di calcio
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Portieri, Portieri famosi, Grandi portieri]
within: [calciatore]

familiar:
  - Gianluigi Buffon
  - Gianluigi Donnarumma
  - Dino Zoff
  - Manuel Neuer
  - Iker Casillas
  - Walter Zenga
  - Mike Maignan

entries:
  - Toldo
  - Peruzzi: {kind: sportivo}
  - Pagliuca
  - Tacconi: {kind: sportivo}
  - Albertosi
  - Marchegiani
  - Abbiati
  - De Sanctis: {kind: sportivo}
  - Sirigu
  - Perin
  - Meret
  - Vicario: {kind: sportivo}
  - Provedel
  - Carnesecchi
  - Di Gregorio: {kind: sportivo}
  - Consigli
  - Dida
  - Júlio César
  - Handanović: {kind: sportivo}
  - Sommer: {kind: sportivo}
  - Onana: {kind: sportivo}
  - Szczęsny: {kind: sportivo}
  - Svilar
  - Reina: {kind: sportivo}
  - Ospina
  - Frey
  - Muslera
  - Alisson: {kind: sportivo}
  - Ederson
  - Courtois: {kind: sportivo}
  - Oblak: {kind: sportivo}
  - Ter Stegen
  - De Gea
  - Lloris: {kind: sportivo}
  - Navas
  - Emiliano Martínez
  - Čech: {kind: sportivo}
  - Van der Sar
  - Kahn: {kind: sportivo}
  - Schmeichel: {kind: sportivo}
  - Barthez: {kind: sportivo}
  - Taffarel: {kind: sportivo}
  - Higuita: {kind: sportivo}
  - Chilavert: {kind: sportivo}
  - Yashin
  - Banks: {kind: sportivo}
  - Ochoa: {kind: sportivo}
