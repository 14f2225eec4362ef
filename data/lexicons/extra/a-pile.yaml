format: 3
clue: Funziona a pile
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose a pile, Cose che funzionano a batteria, Oggetti a batteria, Va a pile, Ha la batteria, Cose con le pile]
within: [cosa]

familiar:
  - telecomando
  - torcia
  - orologio
  - sveglia
  - cellulare: {kind: apparecchio}
  - radio: {kind: apparecchio}
  - calcolatrice
  - macchinina telecomandata
  - mouse
  - giocattolo

entries:
  - telefono
  - tablet
  - computer portatile
  - tastiera
  - joystick
  - controller
  - cuffie
  - cassa bluetooth
  - microfono
  - megafono
  - walkie-talkie
  - cordless
  - macchina fotografica
  - videocamera
  - registratore
  - walkman
  - lettore MP3
  - Game Boy
  - Tamagotchi
  - robot
  - drone
  - trenino
  - bambola
  - spazzolino elettrico
  - rasoio
  - epilatore
  - bilancia
  - termometro
  - misuratore di pressione
  - apparecchio acustico
  - pacemaker
  - smartwatch
  - cronometro
  - timer
  - termostato
  - campanello
  - rilevatore di fumo
  - lanterna
  - lucine
  - puntatore laser
  - avvitatore
  - trapano
  - aspirapolvere
  - montalatte
  - ventilatore
  - monopattino
  - bici elettrica: {kind: altro}
  - automobile: {kind: altro}
  - sigaretta elettronica
  - metal detector
  - navigatore
  - notebook
  - auricolari
  - radiosveglia
  - pianola
  - macchinina
  - peluche
  - videogioco
  - gamepad
  - lampada
  - lumino
  - faretto
  - fanale
  - flash
  - GPS
  - e-reader
  - lettore CD
  - mangianastri
  - dittafono
  - contapassi
  - contachilometri
  - defibrillatore
  - macinapepe
  - accendigas
  - metronomo
  - accordatore
  - tester
  - allarme
  - antifurto
  - sensore
  - baby monitor
  - cercapersone
  - hoverboard
  - power bank
  - altoparlante
