format: 3
clue: È un giocatore della Juventus
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Calciatori della Juve, Giocatori juventini, Giocatori della Juve di ieri e di oggi, Giocatori storici della Juventus, Giocatori della Juventus di ieri e di oggi]
within: [calciatore]

familiar:
  - Alessandro Del Piero
  - Gianluigi Buffon
  - Cristiano Ronaldo
  - Michel Platini
  - Giorgio Chiellini
  - Paulo Dybala
  - Pavel Nedved
  - Zinedine Zidane
  - Roberto Baggio
  - Andrea Pirlo

entries:
  - Trezeguet
  - Bonucci: {kind: sportivo}
  - Barzagli
  - Marchisio
  - Pogba
  - Vidal: {kind: sportivo}
  - Tevez
  - Higuaín
  - Mandžukić: {kind: sportivo}
  - Morata: {kind: sportivo}
  - Cuadrado: {kind: sportivo}
  - Pjanić: {kind: sportivo}
  - Khedira
  - Matuidi
  - Lichtsteiner
  - Alex Sandro
  - Szczęsny: {kind: sportivo}
  - De Ligt
  - Chiesa: {kind: sportivo}
  - Vlahović
  - Yildiz
  - Locatelli: {kind: sportivo}
  - Bremer: {kind: sportivo}
  - Gatti: {kind: sportivo}
  - Cambiaso: {kind: sportivo}
  - McKennie: {kind: sportivo}
  - Rabiot: {kind: sportivo}
  - Koopmeiners: {kind: sportivo}
  - Thuram
  - Di Gregorio: {kind: sportivo}
  - Perin
  - Conceição
  - Kalulu
  - Danilo: {kind: sportivo}
  - Kean
  - Bernardeschi
  - Di María: {kind: sportivo}
  - Zoff: {kind: sportivo}
  - Scirea: {kind: sportivo}
  - Cabrini: {kind: sportivo}
  - Gentile: {kind: sportivo}
  - Tardelli: {kind: sportivo}
  - Paolo Rossi
  - Bettega
  - Causio
  - Boniek: {kind: sportivo}
  - Boniperti
  - Sivori
  - Charles: {kind: sportivo}
  - Tacconi: {kind: sportivo}
  - Schillaci
  - Vialli: {kind: sportivo}
  - Ravanelli: {kind: sportivo}
  - Conte: {kind: sportivo}
  - Deschamps: {kind: sportivo}
  - Davids
  - Inzaghi: {kind: sportivo}
  - Peruzzi: {kind: sportivo}
  - Ferrara: {kind: sportivo}
  - Montero: {kind: sportivo}
  - Camoranesi
  - Zambrotta: {kind: sportivo}
  - Cannavaro
  - Ibrahimović
