format: 3
clue: È un vento
coverage: common
theme: geografia
difficulty: hard
source: model-written
wordings: [Nomi di venti, Tipi di vento, Venti della rosa dei venti]

familiar:
  - scirocco
  - tramontana
  - maestrale
  - bora
  - libeccio
  - grecale
  - ponente
  - levante
  - brezza

entries:
  - ostro
  - austro
  - mezzogiorno
  - aliseo
  - monsone
  - föhn
  - phon: {kind: altro}
  - zefiro
  - ponentino
  - ghibli
  - garbino
  - buran
  - meltemi
  - simun
  - khamsin
  - harmattan
  - chinook
  - pampero
  - blizzard
  - borea
  - aquilone
  - euro
  - noto
  - breva
  - tivano
  - ora
  - pelèr
  - brezza di mare
  - brezza di terra
  - brezza di monte
  - brezza di valle
  - controaliseo
  - etesio
  - Santa Ana
  - marino
  - corrente a getto
  - borino
  - greco
  - maestro: {kind: altro}

disputed:
  - tornado
  - uragano
  - tifone
  - ciclone
  - tromba d'aria
  - bufera
  - burrasca
  - raffica: {kind: fenomeno}
  - folata
  - tempesta
  - tormenta
  - vento solare
  - bava di vento
  - venticello
