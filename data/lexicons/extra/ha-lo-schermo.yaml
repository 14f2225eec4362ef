format: 3
clue: Ha uno schermo
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Oggetti con un display, Dispositivi con schermo]
within: [cosa]

familiar:
  - televisore
  - computer: {kind: apparecchio}
  - cellulare: {kind: apparecchio}
  - tablet
  - smartwatch
  - cinema
  - calcolatrice
  - navigatore

entries:
  - telefono
  - monitor
  - portatile
  - e-reader
  - Kindle: {kind: apparecchio}
  - Nintendo Switch
  - Game Boy
  - Tamagotchi
  - videogioco
  - visore
  - macchina fotografica
  - videocamera
  - lettore MP3
  - autoradio
  - sveglia
  - orologio
  - cronometro
  - videocitofono
  - termostato
  - termometro
  - bilancia
  - microonde
  - forno
  - lavatrice
  - stampante
  - fotocopiatrice
  - bancomat
  - POS
  - cassa
  - parchimetro
  - distributore
  - slot machine: {kind: apparecchio}
  - tapis roulant
  - LIM: {kind: apparecchio}
  - radar
  - ecografo
  - automobile: {kind: altro}
  - iPhone
  - iPad
  - iPod
  - notebook
  - palmare
  - cordless
  - cercapersone
  - console
  - PSP
  - Nintendo DS
  - cabinato
  - GoPro
  - cornice digitale
  - baby monitor
  - radiosveglia
  - stereo
  - radio
  - contapassi
  - cyclette
  - cruscotto
  - misuratore di pressione
  - elettrocardiografo
  - oscilloscopio
  - tester
  - sonar
  - ecoscandaglio
  - contatore
  - biglietteria automatica
  - totem
  - tabellone
  - maxischermo
  - lavastoviglie
  - friggitrice ad aria
  - Bimby
