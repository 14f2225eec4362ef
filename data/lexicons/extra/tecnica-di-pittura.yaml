format: 2
clue: È una tecnica di pittura
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Tecniche pittoriche, Tecniche di disegno e pittura, Tecniche artistiche]

familiar:
  - acquerello
  - olio
  - tempera
  - affresco
  - acrilico
  - pastello
  - carboncino
  - collage
  - mosaico

entries:
  - guazzo
  - china
  - matita
  - sanguigna
  - encausto
  - aerografo
  - spray
  - graffito
  - murale
  - stencil
  - puntinismo
  - chiaroscuro
  - sfumato
  - velatura
  - spatola
  - dripping
  - frottage
  - découpage
  - incisione
  - acquaforte
  - litografia
  - xilografia
  - serigrafia
