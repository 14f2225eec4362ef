format: 3
clue: È una canzone per bambini
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani per bambini, Successi per bambini, Canzoncine per bambini, Canzoni dell'infanzia]
within: [canzone]

familiar:
  - Quarantaquattro gatti
  - "Il coccodrillo come fa?"
  - Nella vecchia fattoria
  - Le tagliatelle di nonna Pina
  - Giro giro tondo
  - Fra Martino
  - Baby Shark: {kind: titolo}
  - Volevo un gatto nero
  - Il pulcino Pio
  - I due liocorni

entries:
  - Il caffè della Peppina
  - Il valzer del moscerino
  - Popoff
  - Il torero Camomillo
  - Il katalicammello
  - La bella lavanderina
  - Ci vuole un fiore
  - La casa
  - Era una casa molto carina
  - Il ballo del qua qua
  - Whisky il ragnetto
  - Un elefante si dondolava
  - Stella stellina
  - Ninna nanna
  - Brilla brilla la stellina
  - Se sei felice
  - Le ruote del bus
  - La macchina del capo
  - Madama Dorè: {kind: titolo}
  - Oh che bel castello
  - Alla fiera dell'est
  - Mi scappa la pipì
  - Carletto: {kind: titolo}
  - Sei forte papà
  - La tartaruga
  - Viva la pappa col pomodoro
  - Il leone si è addormentato
  - Heidi
  - Tanti auguri a te
  - Cocco e Drilli
  - Il cuoco pasticcione
  - La danza del serpente
  - Johnny Bassotto
