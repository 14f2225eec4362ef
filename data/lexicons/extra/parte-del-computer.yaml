format: 3
clue: È una parte del computer
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Componenti del PC, Pezzi del computer, Componenti hardware, Hardware]
within: [cosa]

familiar:
  - tastiera
  - mouse
  - schermo
  - processore
  - hard disk: {kind: altro}
  - memoria
  - RAM
  - scheda madre: {kind: altro}
  - casse
  - cavo

entries:
  - monitor
  - CPU
  - disco rigido: {kind: altro}
  - scheda video
  - GPU
  - scheda audio
  - scheda di rete
  - SSD
  - ROM
  - alimentatore
  - batteria
  - ventola
  - dissipatore
  - case
  - porta USB
  - porta HDMI
  - lettore CD
  - lettore DVD
  - masterizzatore
  - floppy
  - webcam
  - microfono
  - altoparlante
  - touchpad
  - tasto
  - barra spaziatrice
  - pulsante di accensione
  - chip
  - microchip
  - circuito
  - transistor
  - chipset
  - BIOS
  - cache
  - bus: {kind: altro}
  - slot
  - display
  - LED
  - stampante
  - scanner
  - modem
  - router
  - cuffie
  - chiavetta
  - joystick
  - caricabatterie: {kind: altro}
  - trackpad
  - trackball
  - tastierino
  - scocca
  - cabinet
  - microprocessore
  - coprocessore
  - ALU
  - registro
  - controller
  - condensatore
  - resistenza
  - connettore
  - porta
  - porta Ethernet
  - jack
  - cavo di alimentazione
  - lettore di schede
  - drive
  - disco
  - pasta termica
  - cerniera
  - touch screen
  - periferica
  - pixel
