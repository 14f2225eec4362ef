format: 3
clue: È un ruminante
coverage: common
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Animali ruminanti, Animali che ruminano]
within: [animale]

familiar:
  - mucca
  - pecora: {kind: mammifero}
  - capra
  - bue: {kind: mammifero}
  - toro: {kind: mammifero}
  - cervo: {kind: mammifero}
  - giraffa: {kind: mammifero}
  - cammello: {kind: mammifero}

entries:
  - vitello: {kind: mammifero}
  - manzo: {kind: mammifero}
  - agnello: {kind: mammifero}
  - montone: {kind: mammifero}
  - ariete: {kind: mammifero}
  - caprone: {kind: mammifero}
  - capretto: {kind: mammifero}
  - bufalo
  - bisonte
  - yak
  - zebù
  - gnu
  - antilope
  - gazzella: {kind: mammifero}
  - impala
  - kudu
  - orice
  - okapi
  - capriolo: {kind: mammifero}
  - daino: {kind: mammifero}
  - cerbiatto
  - alce
  - renna: {kind: mammifero}
  - caribù
  - wapiti
  - camoscio: {kind: mammifero}
  - stambecco
  - muflone
  - bue muschiato  # ok: spelling
  - dromedario
  - lama: {kind: mammifero}
  - alpaca: {kind: mammifero}
  - vigogna: {kind: mammifero}
  - guanaco: {kind: mammifero}
  - giovenca
  - eland
  - dik-dik
  - springbok
  - nyala
  - alcelafo
  - gerenuk
  - bongo
  - addax
  - saiga
  - uro

wrong:
  - cavallo: {kind: mammifero}
  - maiale: {kind: mammifero}
  - asino: {kind: mammifero}
