format: 3
clue: È una parte del telefono
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Parti dello smartphone, Componenti del cellulare, Pezzi del telefonino]
within: [cosa]

familiar:
  - schermo
  - batteria
  - fotocamera
  - tasto
  - microfono
  - altoparlante
  - SIM
  - cover
  - tastiera
  - cornetta

entries:
  - display
  - touch screen
  - vetro
  - scocca
  - flash
  - obiettivo
  - antenna
  - processore
  - memoria
  - scheda madre
  - chip
  - scheda SD
  - porta USB
  - jack
  - connettore
  - tasto del volume
  - tasto di accensione
  - sensore
  - lettore di impronte
  - giroscopio
  - GPS
  - vibrazione
  - suoneria
  - pellicola
  - caricabatterie
  - auricolari
  - filo
  - disco
  - ricevitore
  - tastierino
  - pulsante
  - tasto home
  - cassa
  - vivavoce
  - telecamera
  - lente
  - torcia
  - LED
  - notch
  - cornice
  - telaio
  - slot
  - microSD
  - RAM
  - CPU
  - microchip
  - circuito
  - modem
  - accelerometro
  - bussola
  - NFC
  - Bluetooth
  - Wi-Fi
  - cavo
  - forcella
