format: 3
clue: Serve per fare immersioni
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Attrezzatura da sub, Attrezzatura subacquea, Cose per le immersioni, Equipaggiamento del sub, Equipaggiamento del sommozzatore, Serve per andare sott'acqua]
within: [cosa]

familiar:
  - maschera
  - pinne
  - boccaglio: {kind: attrezzatura}
  - bombola
  - muta
  - erogatore

entries:
  - zavorra
  - pesi
  - cintura
  - GAV
  - giubbotto
  - manometro
  - profondimetro
  - computer
  - bussola
  - torcia
  - coltello
  - boa
  - guanti
  - calzari
  - cappuccio
  - fucile
  - fiocina
  - scafandro
  - ossigeno
  - respiratore
  - orologio
  - fotocamera
  - computer subacqueo
  - giubbotto ad assetto variabile
  - sagola
  - retino
  - rebreather
  - compressore
  - occhialini
  - stringinaso
  - costume
  - gommone
  - lavagnetta
  - tubo
  - autorespiratore
  - frusta
  - piombi
  - jacket
  - muta stagna
  - mutino
  - mulinello
  - arpione
  - pugnale
  - moschettone
  - fischietto
  - aria compressa
  - scooter subacqueo
  - videocamera
