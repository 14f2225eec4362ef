format: 2
clue: È un dinosauro
coverage: common
theme: animali
difficulty: hard
source: model-written
wordings: [Tipi di dinosauri, Nomi di dinosauri, Specie di dinosauri]

familiar:
  - tirannosauro
  - triceratopo
  - velociraptor
  - brontosauro
  - stegosauro
  - brachiosauro
  - diplodoco
  - spinosauro
  - anchilosauro

entries:
  - diplodocus
  - allosauro
  - apatosauro
  - iguanodonte
  - parasaurolofo
  - pachicefalosauro
  - carnotauro
  - dilofosauro
  - giganotosauro
  - argentinosauro
  - titanosauro
  - gallimimo
  - oviraptor
  - deinonico
  - compsognato
  - baryonyx
  - protoceratopo
  - stiracosauro
  - adrosauro
  - edmontosauro
  - maiasaura
  - coritosauro
  - terizinosauro
  - ceratosauro
  - megalosauro
  - albertosauro
  - carcarodontosauro
  - utahraptor
  - microraptor
  - troodonte
  - plateosauro
  - camarasauro
  - kentrosauro
  - celofisi
  - eoraptor
  - scipionyx
  - saltriosauro
  - tarbosauro
  - ornitomimo
  - amargasauro
  - mamenchisauro
  - torosauro
  - psittacosauro
  - suchomimus
  - archeopterige
  - acrocantosauro
  - barosauro
  - camptosauro
  - casmosauro
  - centrosauro
  - criolofosauro
  - daspletosauro
  - deinocheiro
  - driosauro
  - dromeosauro
  - euoplocefalo
  - giraffatitan
  - gorgosauro
  - herrerasauro
  - ipsilofodonte
  - lambeosauro
  - majungasauro
  - nodosauro
  - ouranosauro
  - pachirinosauro
  - pentaceratopo
  - saltasauro
  - saurolofo
  - stygimoloch
  - supersauro
  - torvosauro
  - abelisauro

disputed:
  - pterodattilo
  - pteranodonte
  - pterosauro
  - plesiosauro
  - mosasauro
  - ittiosauro
  - elasmosauro
  - dimetrodonte
  - quetzalcoatlo
  - indominus rex
  - indoraptor
  - collo lungo

wrong:
  - mammut
  - drago
  - megalodonte
