format: 3
clue: È un'invenzione del Novecento
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Invenzioni del Novecento, Invenzioni del XX secolo, Invenzioni del ventesimo secolo, Invenzioni del '900]

familiar:
  - televisione
  - computer
  - internet
  - aereo
  - cellulare
  - forno a microonde
  - videogioco
  - laser
  - penna a sfera
  - robot

entries:
  - televisore
  - elicottero
  - satellite
  - radar
  - GPS
  - transistor
  - microchip
  - mouse
  - web
  - e-mail
  - SMS
  - wi-fi
  - bluetooth
  - CD
  - DVD
  - MP3
  - musicassetta
  - videocassetta
  - videoregistratore
  - walkman
  - telecomando
  - fotocopiatrice
  - fotocamera digitale
  - LED
  - bomba atomica
  - reattore nucleare
  - carro armato
  - penicillina
  - antibiotico
  - pacemaker
  - nylon
  - velcro
  - scotch
  - post-it
  - moka
  - condizionatore
  - bancomat
  - carta di credito
  - chitarra elettrica
  - Lego
  - Nutella

disputed:
  - radio
  - plastica
  - lavatrice
  - frigorifero
  - aspirapolvere
  - smartphone
