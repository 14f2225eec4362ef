format: 3
clue: È un tipo di birra
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Stili di birra, Varietà di birra, Stili birrari]

familiar:
  - bionda: {kind: bevanda}
  - rossa
  - scura
  - weiss
  - lager: {kind: bevanda}
  - IPA
  - doppio malto
  - artigianale
  - analcolica

entries:
  - chiara
  - nera
  - pils
  - ale
  - pale ale
  - APA
  - stout
  - porter: {kind: bevanda}
  - bock
  - doppelbock
  - blanche
  - bianca
  - ambrata
  - trappista: {kind: bevanda}
  - d'abbazia
  - dubbel
  - tripel  # ok: spelling
  - saison
  - lambic
  - gose
  - sour
  - helles
  - dunkel
  - märzen
  - kölsch
  - bitter
  - barley wine
  - radler
  - non filtrata
  - cruda
  - senza glutine
  - alla spina
  - strong ale
  - weizen
  - witbier
  - dunkelweizen
  - weizenbock
  - eisbock
  - maibock
  - schwarzbier
  - rauchbier
  - kellerbier
  - altbier
  - gueuze
  - kriek
  - quadrupel
  - brown ale
  - Vienna
  - export
  - light
  - affumicata
