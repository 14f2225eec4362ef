format: 3
clue: È un lavoro manuale
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Mestieri manuali, Lavori manuali]
within: [mestiere]
includes: [artigiano]

familiar:
  - muratore
  - falegname
  - operaio
  - contadino
  - idraulico
  - meccanico
  - fabbro

entries:
  - manovale
  - bracciante
  - agricoltore
  - allevatore
  - pastore
  - pescatore
  - boscaiolo
  - taglialegna: {kind: altro}
  - minatore
  - facchino
  - scaricatore
  - magazziniere
  - traslocatore
  - spazzino
  - netturbino: {kind: altro}
  - spazzacamino
  - lavapiatti
  - lavavetri
  - colf
  - addetto alle pulizie
  - cuoco
  - metalmeccanico
  - asfaltista
  - stradino
  - montatore
  - massaggiatore
  - lavandaia
  - fioraio
