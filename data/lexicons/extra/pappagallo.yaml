format: 3
clue: È un tipo di pappagallo
coverage: common
theme: animali
difficulty: hard
source: model-written
wordings: [Pappagalli, Specie di pappagalli, Razze di pappagalli]
within: [uccello]

familiar:
  - ara: {kind: uccello}
  - cocorita
  - cacatua
  - calopsitta
  - inseparabile
  - cenerino: {kind: uccello}
  - parrocchetto

entries:
  - pappagallino ondulato
  - amazzone: {kind: uccello}
  - conuro
  - lori: {kind: uccello}
  - lorichetto
  - kakapo
  - kea
  - rosella
  - ecletto
  - caicco: {kind: uccello}
  - pionus
  - kakariki
  - ararauna
  - ara macao
  - ara giacinto
  - parrocchetto dal collare
  - parrocchetto monaco
  - pappagallo del Senegal
  - forpus

wrong:
  - tucano
  - canarino: {kind: uccello}
