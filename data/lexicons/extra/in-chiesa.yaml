format: 2
clue: Si trova in chiesa
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [A messa]

familiar:
  - altare
  - croce
  - crocifisso
  - candela
  - panca
  - prete
  - organo
  - campana
  - ostia
  - statua
  - acquasantiera
  - confessionale

entries:
  - banco
  - calice
  - tabernacolo
  - pulpito
  - ambone
  - leggio
  - Bibbia
  - Vangelo
  - messale
  - fonte battesimale
  - navata
  - abside
  - transetto
  - cupola
  - cripta
  - cappella
  - sacrestia
  - campanile
  - rosone
  - vetrata
  - affresco
  - mosaico
  - quadro
  - colonna
  - inginocchiatoio
  - cero
  - candelabro
  - incenso
  - turibolo
  - ostensorio
  - pisside
  - patena
  - ampollina
  - acqua santa
  - vino
  - rosario
  - reliquia
  - offerta
  - fiore
  - coro
  - chierichetto
  - suora
  - frate
  - fedele
  - presepe
  - Via Crucis
  - icona
  - microfono
  - stola
  - tomba
  - portale
  - sedia
  - sacerdote
  - ampolline
  - aspersorio
  - lumino
  - pala d'altare
  - Madonna
  - santo
  - angelo
  - fiori
  - offerte
  - libretto dei canti
  - santino
  - parroco
  - vescovo
  - diacono
  - sacrestano
  - fedeli
  - sposi
  - tonaca
  - casula
  - portone
