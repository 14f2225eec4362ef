format: 3
clue: È un animale estinto
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Specie estinte, Animali che non esistono più, Animali scomparsi]
within: [animale]

familiar:
  - mammut
  - dodo
  - dinosauro
  - tirannosauro
  - tigre dai denti a sciabola
  - megalodonte
  - pterodattilo
  - triceratopo

entries:
  - tilacino
  - uro
  - quagga
  - moa
  - alca impenne
  - ritina di Steller
  - colomba migratrice
  - tarpan
  - mastodonte
  - megaterio
  - gliptodonte
  - orso delle caverne
  - leone delle caverne
  - rinoceronte lanoso
  - megacero
  - enocione
  - uccello elefante
  - rospo dorato
  - tigre di Giava
  - stambecco dei Pirenei
  - trilobite
  - ammonite
  - archeopterige
  - titanoboa
  - dimetrodonte
  - plesiosauro
  - mosasauro
  - ittiosauro
  - pteranodonte
  - velociraptor
  - brontosauro
  - brachiosauro
  - diplodoco
  - stegosauro
  - spinosauro
  - anchilosauro
  - allosauro
  - iguanodonte
  - australopiteco
  - uomo di Neanderthal
  - pterosauro
  - quetzalcoatlo
  - elasmosauro
  - liopleurodonte
  - apatosauro
  - carnotauro
  - dilofosauro
  - giganotosauro
  - argentinosauro
  - parasaurolofo
  - pachicefalosauro
  - oviraptor
  - gallimimo
  - deinonico
  - protoceratopo
  - adrosauro
  - titanosauro
  - sarcosuco
  - deinosuco
  - megalania
  - basilosauro
  - dunkleosteo
  - meganeura
  - anomalocaris
  - gigantopiteco
  - paraceraterio
  - deinoterio
  - elasmoterio
  - diprotodonte
  - leone marsupiale
  - elefante nano
  - eoippo
  - aquila di Haast
  - huia
  - parrocchetto della Carolina
  - tigre del Caspio
  - belemnite

wrong:
  - panda: {kind: animale}
  - unicorno: {kind: altro}
  - koala
