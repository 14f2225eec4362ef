format: 3
clue: Cresce nell'orto
coverage: partial
theme: piante
difficulty: hard
source: model-written
wordings: [Si coltiva nell'orto, Si raccoglie nell'orto, Prodotto dell'orto, Pianta dell'orto]
within: [pianta]

familiar:
  - pomodoro: {kind: verdura}
  - insalata: {kind: verdura}
  - zucchina
  - carota
  - patata: {kind: verdura}
  - melanzana: {kind: verdura}
  - peperone
  - cipolla: {kind: verdura}
  - basilico
  - fragola
  - zucca: {kind: verdura}
  - cetriolo

entries:
  - lattuga: {kind: verdura}
  - rucola
  - radicchio
  - cicoria
  - indivia
  - scarola
  - valeriana: {kind: verdura}
  - spinacio
  - bietola
  - cavolo
  - cavolfiore
  - broccolo
  - verza
  - cavolo nero: {kind: verdura}
  - cavoletto di Bruxelles: {kind: altro}
  - cima di rapa: {kind: verdura}
  - rapa
  - ravanello
  - barbabietola
  - aglio
  - porro: {kind: verdura}
  - scalogno
  - cipollotto
  - sedano
  - finocchio: {kind: verdura}
  - carciofo: {kind: verdura}
  - cardo: {kind: verdura}
  - asparago: {kind: verdura}
  - fagiolo
  - fagiolino
  - pisello: {kind: verdura}
  - fava
  - cece
  - lenticchia
  - mais
  - peperoncino: {kind: verdura}
  - melone
  - anguria
  - lampone
  - ribes
  - mora
  - mirtillo
  - rabarbaro
  - topinambur: {kind: verdura}
  - prezzemolo
  - rosmarino
  - salvia
  - menta
  - timo
  - origano
  - erba cipollina
  - fiore di zucca
  - verdura
  - erbaccia: {kind: altro}
  - cavolo cappuccio
  - cavolo rapa
  - cavolo riccio
  - pak choi
  - broccoletto
  - friariello
  - catalogna
  - puntarella
  - agretto
  - crescione
  - taccola
  - borlotto
  - cannellino
  - lupino
  - cicerchia
  - soia
  - arachide
  - pastinaca
  - daikon
  - rafano
  - scorzonera
  - okra
  - friggitello
  - pomodorino
  - datterino
  - carosello
  - uva spina
  - maggiorana
  - aneto
  - coriandolo
  - dragoncello
  - finocchietto
  - melissa
  - alloro
  - ortaggio
  - legume

disputed:
  - girasole
  - uva
  - mela
  - limone
  - fico
