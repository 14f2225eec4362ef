format: 3
clue: Nel corpo ne abbiamo due
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Parti del corpo doppie, Parti del corpo che sono in coppia, Parti del corpo di cui ne abbiamo due]
within: [parte-del-corpo]

familiar:
  - occhio
  - orecchio: {kind: corpo}
  - mano: {kind: corpo}
  - piede
  - braccio: {kind: corpo}
  - gamba
  - ginocchio
  - gomito
  - polmone
  - rene

entries:
  - spalla
  - polso
  - caviglia
  - tallone
  - coscia
  - polpaccio
  - stinco
  - anca
  - fianco
  - ascella
  - avambraccio
  - palmo: {kind: corpo}
  - pollice
  - indice
  - medio: {kind: corpo}
  - anulare
  - mignolo
  - alluce
  - guancia
  - zigomo
  - tempia
  - narice
  - labbro: {kind: corpo}
  - sopracciglio
  - pupilla
  - iride
  - cornea
  - retina
  - cristallino
  - timpano
  - lobo: {kind: corpo}
  - tonsilla
  - clavicola
  - scapola
  - omero
  - radio: {kind: corpo}
  - ulna
  - femore
  - tibia
  - perone
  - rotula
  - bicipite
  - tricipite
  - quadricipite
  - deltoide
  - pettorale
  - gluteo
  - bronco
  - uretere
  - surrene
  - ovaia
  - carotide
  - corda vocale
  - tendine d'Achille
  - atrio: {kind: corpo}
  - ventricolo
  - emisfero: {kind: altro}

hidden:
  - seno: {kind: corpo}
  - capezzolo
  - natica
  - testicolo

disputed:
  - palpebra
  - mascella
  - menisco

wrong:
  - naso
  - bocca
  - cuore
  - fegato
  - stomaco
  - testa
  - lingua
  - collo
  - ombelico
  - milza
  - cervello
  - mento
  - fronte
  - schiena
  - pancia
