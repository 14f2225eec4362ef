format: 2
clue: È una parte dell'aereo
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Parti di un aeroplano, Componenti di un aereo, Pezzi dell'aereo, Com'è fatto un aereo]

familiar:
  - ala
  - motore
  - coda
  - elica
  - cabina
  - carrello
  - finestrino
  - sedile
  - fusoliera
  - ruota

entries:
  - oblò
  - muso
  - cabina di pilotaggio
  - cockpit
  - cloche
  - timone
  - alettone
  - flap
  - deriva
  - stabilizzatore
  - equilibratore
  - spoiler
  - turbina
  - reattore
  - ugello
  - serbatoio
  - stiva
  - portellone
  - uscita di emergenza
  - scivolo
  - scaletta
  - corridoio
  - cappelliera
  - tavolino
  - cintura
  - toilette
  - bagno
  - cambusa
  - scatola nera
  - radar
  - radio
  - altimetro
  - pilota automatico
  - manetta
  - pedaliera
  - cruscotto
  - parabrezza
  - carlinga
  - luci
  - antenna
  - freni
  - maschera dell'ossigeno
  - impennaggio
  - longherone
  - centina
  - gondola
  - propulsore
  - presa d'aria
  - transponder
  - orizzonte artificiale
  - anemometro
  - variometro
  - bussola
  - plancia
  - abitacolo
  - tettuccio
  - prua
  - porta
  - poltrona
  - bracciolo
  - bagagliaio
  - prima classe
  - pneumatico
  - giubbotto di salvataggio
