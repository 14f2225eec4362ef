format: 3
clue: È una razza di cavalli
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Razze equine, Tipi di cavalli]

familiar:
  - purosangue inglese
  - arabo
  - mustang: {kind: mammifero}
  - frisone: {kind: mammifero}
  - pony
  - andaluso: {kind: mammifero}
  - maremmano: {kind: mammifero}
  - avelignese

entries:
  - purosangue
  - lipizzano
  - appaloosa
  - quarter horse  # ok: spelling
  - paint horse
  - shetland: {kind: mammifero}
  - shire
  - murgese
  - bardigiano
  - sanfratellano
  - tolfetano
  - salernitano: {kind: mammifero}
  - anglo-arabo
  - sella italiano
  - trottatore
  - cavallino della Giara
  - camargue
  - berbero
  - lusitano: {kind: mammifero}
  - hannover
  - holstein
  - trakehner
  - akhal-teke
  - falabella
  - connemara
  - welsh
  - islandese
  - fjord
  - percheron
  - clydesdale
  - bretone: {kind: mammifero}
  - ardennese
  - norico
  - criollo
  - morgan
  - gypsy vanner
  - esperia
  - pentro
  - catria
  - ventasso
  - oldenburg
  - brabantino
  - marwari

disputed:
  - palomino: {kind: mammifero}
  - pinto
