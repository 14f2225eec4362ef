format: 3
clue: È a forma di cono
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose a forma di cono, Oggetti conici]

familiar:
  - cono gelato
  - imbuto
  - vulcano
  - albero di Natale
  - cappello da strega
  - megafono
  - cono stradale

entries:
  - gelato: {kind: altro}
  - abete
  - tepee
  - tenda indiana
  - birillo stradale
  - stalattite
  - stalagmite
  - carota
  - trottola
  - sac à poche
  - cartoccio
  - cappellino da festa
  - cappello da mago
  - paralume
  - tornado
  - pigna
  - punta della matita
  - tetto del trullo
  - volano
  - temaki
  - collare elisabettiano
  - guglia

disputed:
  - montagna
  - cipresso
  - corno
  - conchiglia
