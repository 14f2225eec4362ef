format: 3
clue: È un cibo per animali
coverage: partial
theme: animali
difficulty: hard
source: model-written
tails: [free]
wordings: [Cibo per animali, Alimenti per animali, Si dà da mangiare agli animali, Mangimi per animali]

familiar:
  - crocchette
  - fieno
  - osso
  - mangime
  - erba
  - semi
  - carota
  - biada
  - ghianda
  - scatoletta

entries:
  - croccantini: {kind: altro}
  - becchime
  - foraggio
  - paglia
  - avena
  - orzo
  - mais
  - grano
  - crusca
  - miglio
  - soia
  - semi di girasole
  - erba medica
  - trifoglio
  - pastone
  - umido
  - bocconcini
  - biscotto
  - avanzi
  - carne
  - pollo
  - pesce
  - tonno
  - latte
  - pane
  - riso
  - insalata
  - verdura
  - frutta
  - mela
  - banana
  - nocciolina
  - noce
  - foglia
  - bambù
  - alga
  - plancton
  - verme
  - lombrico
  - insetto
  - erba gatta
