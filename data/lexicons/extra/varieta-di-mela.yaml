format: 3
clue: È una varietà di mela
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Tipi di mele, Qualità di mele, Nomi di mele]

familiar:
  - Golden: {kind: frutto}
  - Fuji: {kind: frutto}
  - renetta
  - Granny Smith
  - Pink Lady: {kind: frutto}
  - annurca
  - Gala: {kind: altro}
  - Stark: {kind: frutto}

entries:
  - Royal Gala
  - Red Delicious
  - Ambrosia
  - Braeburn
  - Jonagold
  - Jonathan
  - Morgenduft
  - Imperatore
  - Pinova
  - Kanzi
  - Envy
  - Evelina
  - Modì
  - Elstar
  - Idared
  - McIntosh
  - Topaz: {kind: altro}
  - Cosmic Crisp
  - Stayman
  - limoncella
  - campanina
  - mela rosa
  - ruggine

disputed:
  - cotogna
  - Melinda: {kind: frutto}
  - Marlene
  - verde
  - rossa
  - gialla
