format: 3
clue: Si gonfia
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
within: [cosa]

familiar:
  - palloncino
  - pallone
  - ruota
  - materassino
  - salvagente
  - braccioli
  - canotto
  - mongolfiera
  - pancia

entries:
  - palla
  - gomma
  - ciambella
  - gommone
  - piscina
  - camera d'aria
  - airbag
  - cuscino
  - castello gonfiabile
  - dirigibile
  - giubbotto di salvataggio
  - zattera
  - SUP
  - vela
  - paracadute
  - sacchetto
  - bolla
  - gomma da masticare
  - cornamusa
  - guance
  - polmoni
  - petto
  - muscoli
  - caviglia
  - piedi
  - bernoccolo
  - pesce palla
  - rana
  - impasto
  - torta
  - soufflé
  - spugna
  - fiume
  - pneumatico
  - copertone
  - gonfiabile
  - materasso
  - boa
  - canoa
  - kayak
  - scivolo
  - pallone aerostatico
  - parapendio
  - manica a vento
  - mantice
  - zampogna
  - bracciale della pressione
  - bolla di sapone
  - stomaco
  - vescica
  - torace
  - addome
  - gamba
  - ginocchio
  - mano
  - dito
  - labbra
  - occhio
  - gengiva
  - tonsille
  - linfonodo
  - vena
  - rospo
  - pane
  - pizza
  - panettone
  - popcorn
  - torrente
  - bignè
