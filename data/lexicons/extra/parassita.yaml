format: 3
clue: È un parassita
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Animali parassiti, Tipi di parassiti]

familiar:
  - pidocchio
  - zecca
  - pulce
  - tenia
  - sanguisuga
  - acaro
  - zanzara

entries:
  - cimice
  - piattola
  - ossiuro
  - ascaride
  - anisakis
  - filaria
  - verme: {kind: animale}
  - afide
  - cocciniglia
  - fillossera
  - tafano
  - pappatacio
  - lampreda
  - plasmodio
  - giardia  # ok: spelling
  - toxoplasma
  - ameba
  - varroa
  - vischio
  - cuscuta
  - cuculo
  - cimice dei letti
  - acaro della scabbia
  - pulce penetrante
  - echinococco
  - fasciola
  - schistosoma
  - anchilostoma
  - nematode
  - demodex
  - estro
  - processionaria
  - peronospora

disputed:
  - tarlo
  - tarma
  - virus
  - fungo
  - batterio
