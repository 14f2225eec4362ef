format: 3
clue: È un oggetto che non si usa più
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Oggetti che non si usano più, Cose che non si usano più, Oggetti del passato, Oggetti obsoleti, Oggetti in disuso]

familiar:
  - videocassetta
  - macchina da scrivere
  - gettone
  - lira
  - floppy disk
  - walkman
  - fax
  - cabina telefonica
  - calamaio
  - rullino

entries:
  - musicassetta
  - VHS
  - videoregistratore
  - mangianastri
  - mangiadischi
  - grammofono
  - giradischi
  - jukebox
  - lettore CD
  - lettore MP3
  - iPod
  - CD
  - DVD
  - telefono a disco
  - scheda telefonica
  - elenco telefonico
  - cercapersone
  - telegrafo
  - telegramma
  - tubo catodico
  - diapositiva
  - cinepresa
  - carta carbone
  - pennino
  - penna d'oca
  - pergamena
  - abaco
  - pallottoliere
  - enciclopedia
  - meridiana
  - clessidra
  - orologio da taschino
  - monocolo
  - lampada a olio
  - scaldaletto
  - macinino
  - battipanni
  - vaso da notte
  - carrozza
  - Tamagotchi
  - Game Boy
