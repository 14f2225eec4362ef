format: 3
clue: È un animale con le corna
coverage: common
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Ha le corna, Animali cornuti]
within: [animale]

familiar:
  - toro: {kind: animale}
  - mucca
  - capra
  - cervo: {kind: animale}
  - rinoceronte
  - bue
  - alce
  - renna: {kind: animale}
  - stambecco
  - bufalo
  - ariete
  - caprone

entries:
  - capretta
  - caribù
  - bufala
  - montone
  - becco
  - camoscio
  - capriolo
  - daino
  - muflone
  - bisonte
  - antilope
  - gazzella
  - gnu
  - yak
  - zebù
  - giraffa: {kind: animale}
  - okapi
  - impala
  - kudu
  - orice
  - eland
  - dik-dik
  - springbok
  - nyala
  - alcelafo
  - saiga
  - markhor
  - wapiti
  - bue muschiato  # ok: spelling
  - uro
  - gaur
  - antilocapra
  - manzo
  - vitello
  - pecora: {kind: animale}
  - cervo volante
  - scarabeo rinoceronte
  - vipera cornuta
  - triceratopo
  - lumaca
  - chiocciola: {kind: animale}
  - vacca
  - giovenca
  - torello
  - vitellone
  - addax
  - bongo
  - gerenuk
  - sitatunga
  - damalisco
  - cobo
  - cefalofo
  - nilgau
  - antilope cervicapra
  - takin
  - tahr
  - argali
  - bighorn
  - ammotrago
  - capra delle nevi
  - egagro
  - goral
  - banteng
  - anoa
  - watussi
  - saola
  - muntjak
  - pudu
  - sika
  - megacero
  - stiracosauro
  - carnotauro
  - torosauro

disputed:
  - unicorno: {kind: altro}
  - narvalo
  - camaleonte
  - scarabeo
  - diavolo
  - minotauro
  - drago
  - diavolo spinoso
  - pesce scatola
  - bucero
  - cerbiatto
  - capretto
  - fauno

wrong:
  - cavallo: {kind: animale}
  - elefante
  - cinghiale: {kind: animale}
