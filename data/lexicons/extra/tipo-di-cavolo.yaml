format: 3
clue: È un tipo di cavolo
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Cavoli, Varietà di cavolo, Cavoli e broccoli]

familiar:
  - cavolfiore
  - verza
  - cavolo cappuccio
  - cavolo nero: {kind: verdura}
  - cavoletti di Bruxelles
  - broccolo

entries:
  - nero
  - cavoletti
  - cavolo rosso
  - rosso
  - cavolo viola
  - viola
  - broccolo romanesco: {kind: verdura}
  - romanesco: {kind: verdura}
  - romano
  - cavolo rapa
  - cavolo riccio: {kind: verdura}
  - riccio
  - cavolo cinese
  - cinese
  - pak choi: {kind: verdura}
  - cavolo bianco
  - bianco
  - cavolo verde
  - verde
  - broccoletti
  - broccolo fiolaro
  - cavolo navone

disputed:
  - cime di rapa
  - crauti
  - friarielli
  - rapa
