format: 3
clue: È un animale africano
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Animali dell'Africa, Animali che vivono in Africa, Fauna africana]
within: [animale]

familiar:
  - leone: {kind: animale}
  - elefante
  - giraffa: {kind: animale}
  - zebra: {kind: animale}
  - ippopotamo
  - rinoceronte
  - ghepardo
  - gazzella
  - iena: {kind: animale}
  - gorilla: {kind: animale}
  - coccodrillo: {kind: animale}
  - leopardo
  - gnu
  - scimmia

entries:
  - antilope
  - bufalo
  - scimpanzé
  - bonobo
  - babbuino
  - mandrillo
  - bertuccia
  - lemure
  - okapi
  - facocero
  - suricato
  - mangusta
  - sciacallo
  - licaone
  - fennec
  - serval
  - caracal
  - pantera
  - impala
  - kudu
  - orice
  - dromedario
  - cammello: {kind: animale}
  - oritteropo
  - pangolino
  - istrice
  - struzzo
  - fenicottero
  - marabù
  - ibis
  - avvoltoio
  - pappagallo: {kind: animale}
  - mamba
  - cobra
  - pitone
  - camaleonte
  - varano
  - scorpione: {kind: animale}
  - termite
  - mosca tse-tse
  - leonessa
  - eland
  - dik-dik
  - springbok
  - alcelafo
  - gerenuk
  - nyala
  - bongo
  - addax
  - sitatunga
  - cefalofo
  - damalisco
  - cobo
  - cercopiteco
  - colobo
  - gelada
  - amadriade
  - galagone
  - aye-aye
  - indri
  - sifaka
  - fossa
  - genetta
  - zibetto
  - otocione
  - protele
  - tasso del miele
  - zorilla
  - irace
  - potamocero
  - gerbillo
  - gerboa
  - talpa senza pelo
  - tenrec
  - asino selvatico
  - zebù
  - watussi
  - serpentario
  - bucero
  - bufaga
  - faraona
  - tessitore
  - turaco
  - cenerino
  - inseparabile
  - otarda
  - pellicano
  - airone
  - cicogna
  - aquila
  - serpente
  - boomslang
  - geco
  - tartaruga
  - locusta
  - zanzara

wrong:
  - tigre
  - canguro
  - panda: {kind: animale}
  - giaguaro
