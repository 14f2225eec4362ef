format: 2
clue: È una parte di una chiesa
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Parti di una cattedrale, Elementi architettonici di una chiesa, Parti di una basilica]

familiar:
  - altare
  - campanile
  - navata
  - cupola
  - abside
  - facciata
  - sacrestia
  - rosone
  - cripta
  - cappella

entries:
  - sagrestia
  - transetto
  - presbiterio
  - coro
  - cantoria
  - pulpito
  - ambone
  - battistero
  - fonte battesimale
  - confessionale
  - tabernacolo
  - ciborio
  - sagrato
  - portale
  - portone
  - portico
  - nartece
  - protiro
  - chiostro
  - matroneo
  - deambulatorio
  - colonna
  - pilastro
  - capitello
  - arco
  - volta
  - vetrata
  - bifora
  - lunetta
  - guglia
  - pinnacolo
  - contrafforte
  - arco rampante
  - tamburo
  - lanterna
  - tiburio
  - timpano
  - balaustra
  - nicchia
  - organo
  - campana
  - croce
  - tetto
  - canonica
  - crociera
  - campata
  - arcata
  - architrave
  - frontone
  - atrio
  - vestibolo
  - bussola
  - scalinata
  - porta
  - finestra
  - loggia
  - cattedra
  - soffitto
  - pavimento
  - colonnato
  - capriata
  - gargoyle
  - affresco
  - mosaico
  - oratorio
