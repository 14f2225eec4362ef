format: 3
clue: È un modo di cuocere
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Metodi di cottura, Tipi di cottura, Modi di cucinare, Tecniche di cottura, Modi di cuocere i cibi]

familiar:
  - al forno
  - frittura
  - bollitura
  - al vapore
  - alla griglia
  - in padella
  - arrosto
  - al microonde

entries:
  - infornare
  - friggere
  - fritto
  - bollire
  - bollito
  - grigliare
  - grigliato: {kind: altro}
  - arrostire
  - lessare
  - lesso
  - alla brace
  - alla piastra
  - allo spiedo
  - a bagnomaria
  - al cartoccio
  - in umido
  - stufare
  - stufato: {kind: altro}
  - brasare
  - brasato
  - rosolare
  - soffriggere
  - saltare
  - gratinare
  - sbollentare
  - scottare
  - tostare
  - affumicare
  - flambé
  - sottovuoto: {kind: altro}
  - a bassa temperatura
  - a pressione
  - ad aria
  - al sale
  - in crosta
  - al barbecue
  - al wok
  - confit
  - affogare
  - caramellare
  - trifolare
  - a fuoco lento
  - sotto la cenere
  - alla pietra
  - a induzione
  - a legna
  - sobbollire
  - sbianchire
  - spadellare
  - ripassare
  - dorare
  - glassare
  - abbrustolire
  - scaldare
  - stracotto
  - brasatura
  - stufatura
  - rosolatura
  - gratinatura
  - tostatura
  - in camicia

disputed:
  - al dente
  - al sangue
  - ben cotto
  - marinare
  - impanare
