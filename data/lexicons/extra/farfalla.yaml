format: 3
clue: È un tipo di farfalla
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Farfalle, Specie di farfalle, Lepidotteri]
within: [animale]

familiar:
  - monarca: {kind: insetto}
  - cavolaia
  - macaone
  - vanessa
  - falena

entries:
  - podalirio
  - apollo: {kind: insetto}
  - atalanta
  - cedronella: {kind: insetto}
  - aurora: {kind: insetto}
  - morfo
  - morpho
  - occhio di pavone
  - sfinge: {kind: insetto}
  - sfinge testa di morto
  - sfinge colibrì
  - saturnia
  - bombice
  - atlante
  - licena
  - icaro
  - galatea
  - zigena: {kind: insetto}
  - tignola
  - tarma
  - processionaria
  - vanessa del cardo
  - vanessa dell'ortica
  - antiopa
  - pieride
  - rapaiola
  - colia
  - arginnide
  - melitea
  - apatura
  - esperia
  - satiro
  - erebia
  - pavonia
  - ornitottera
  - ulisse
  - baco da seta
