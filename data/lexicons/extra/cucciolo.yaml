format: 3
clue: È il cucciolo di un animale
coverage: common
theme: animali
difficulty: hard
source: model-written
wordings: [Piccoli degli animali, Nomi di cuccioli di animali, Cuccioli]
within: [animale]

familiar:
  - pulcino
  - agnello
  - vitello
  - puledro
  - gattino
  - cagnolino
  - capretto
  - anatroccolo
  - maialino
  - girino
  - cerbiatto
  - leoncino

entries:
  - agnellino
  - vitellino
  - puledrino
  - micino
  - cagnetto
  - porcellino
  - tigrotto
  - lupacchiotto
  - lupetto
  - orsetto
  - orsacchiotto
  - aquilotto
  - leprotto
  - coniglietto
  - volpacchiotto
  - volpino
  - elefantino
  - balenottero
  - asinello
  - cavallino
  - cinghialetto
  - lattonzolo
  - paperotto
  - paperino
  - papero
  - passerotto
  - rondinino
  - cicognino
  - piccioncino
  - uccellino
  - pullo
  - nidiaceo
  - avannotto
  - pesciolino
  - bruco
  - larva
  - ceca
  - serpentello
  - topolino: {kind: animale}
  - scimmiotto
  - scimmietta
  - cangurino
  - bufalotto
  - torello
  - giovenca
  - vitella
  - puledra
  - caprettino
  - ochetta
  - gufetto
  - falchetto
  - tartarughina
  - cucciolo

disputed:
  - bambino: {kind: altro}
  - neonato: {kind: altro}
  - pollastro
  - galletto
  - capretta
  - pecorella
  - pony

wrong:
  - gallina: {kind: animale}
  - toro: {kind: animale}
  - mucca
