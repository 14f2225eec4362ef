format: 3
clue: È una periferica del computer
coverage: partial
theme: scienza
difficulty: hard
source: model-written
tails: [free]
wordings: [Periferiche del computer, Periferiche del PC, Periferiche, Dispositivi di input e output]

familiar:
  - mouse
  - tastiera
  - stampante
  - monitor
  - scanner
  - webcam
  - casse
  - cuffie
  - joystick
  - microfono
  - altoparlante
  - proiettore

entries:
  - schermo
  - auricolari
  - plotter
  - modem
  - router
  - chiavetta USB
  - pendrive
  - hard disk
  - disco esterno
  - SSD
  - lettore CD
  - lettore DVD
  - masterizzatore
  - lettore di schede
  - lettore di codici a barre
  - lettore di impronte
  - floppy
  - touchpad
  - trackball
  - touchscreen
  - tavoletta grafica
  - penna ottica
  - tastierino
  - controller
  - gamepad
  - joypad
  - volante
  - visore
  - hub USB
