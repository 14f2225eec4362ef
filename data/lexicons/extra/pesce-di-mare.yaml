format: 3
clue: È un pesce di mare
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Pesci di mare, Pesci marini, Pesci d'acqua salata]
within: [pesce]

familiar:
  - tonno
  - squalo
  - pesce spada: {kind: pesce}
  - orata
  - branzino
  - sardina: {kind: pesce}
  - acciuga
  - merluzzo
  - sogliola
  - pesce pagliaccio

entries:
  - alice: {kind: altro}
  - sgombro: {kind: pesce}
  - triglia
  - cernia
  - dentice
  - sarago
  - cefalo: {kind: pesce}
  - nasello
  - rombo: {kind: pesce}
  - platessa
  - halibut
  - aringa
  - ricciola
  - scorfano
  - gallinella: {kind: pesce}
  - rana pescatrice
  - pesce San Pietro
  - ombrina
  - mormora
  - occhiata: {kind: pesce}
  - pagello
  - pagro
  - boga
  - salpa
  - sugarello
  - aguglia
  - palamita
  - lampuga
  - verdesca
  - palombo
  - gattuccio: {kind: pesce}
  - spinarolo: {kind: pesce}
  - squalo bianco
  - tracina  # ok: spelling
  - grongo
  - murena
  - razza: {kind: pesce}
  - manta
  - torpedine
  - barracuda
  - marlin
  - cavalluccio marino
  - pesce palla
  - pesce luna
  - pesce martello
  - pesce sega
  - pesce volante
  - pesce chirurgo
  - pesce angelo
  - pesce farfalla
  - pesce pappagallo
  - pesce balestra
  - pesce scorpione
  - pesce pietra
  - pesce sciabola
  - pesce serra
  - pesce vela
  - pesce ago
  - remora
  - ghiozzo
  - bavosa
  - donzella: {kind: pesce}
  - castagnola: {kind: altro}
  - corvina
  - latterino
  - zerro  # ok: spelling
  - spratto
  - salmone
  - passera di mare
  - alalunga

disputed:
  - anguilla
  - storione
  - baccalà
  - stoccafisso

wrong:
  - trota
  - carpa
  - luccio
  - tinca
  - pesce rosso
  - piranha: {kind: pesce}
