format: 3
clue: Serve a chiudere un vestito
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Sistemi di chiusura dei vestiti, Chiusure dei vestiti, Chiusure per abiti]
within: [cosa]

familiar:
  - bottone: {kind: pezzo}
  - cerniera: {kind: pezzo}
  - velcro: {kind: altro}
  - laccio: {kind: pezzo}
  - fibbia: {kind: pezzo}
  - gancio: {kind: pezzo}
  - cintura: {kind: accessorio}

entries:
  - zip: {kind: altro}
  - lampo: {kind: altro}
  - chiusura lampo
  - strappo: {kind: altro}
  - automatico: {kind: pezzo}
  - bottone automatico
  - bottone a pressione
  - gancetto
  - alamaro
  - asola: {kind: altro}
  - occhiello: {kind: pezzo}
  - stringa: {kind: altro}
  - coulisse
  - cordoncino
  - nastro: {kind: accessorio}
  - fiocco: {kind: accessorio}
  - spilla: {kind: accessorio}
  - spilla da balia
  - gemelli: {kind: accessorio}
  - clip: {kind: accessorio}
  - fermaglio: {kind: accessorio}
  - calamita: {kind: oggetto}
  - cinturino
  - fibula

disputed:
  - elastico: {kind: pezzo}
  - nodo: {kind: oggetto}
  - bretelle: {kind: accessorio}
