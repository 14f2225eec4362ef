format: 2
clue: È triangolare o a cono
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose triangolari, Cose a forma di triangolo]

familiar:
  - piramide
  - fetta di pizza
  - tetto
  - cono gelato
  - vela
  - tramezzino
  - segnale di pericolo
  - squadra
  - triangolo
  - montagna
  - albero di Natale

entries:
  - fetta di torta
  - fetta di anguria
  - formaggino
  - nachos
  - Toblerone
  - samosa
  - onigiri
  - tenda
  - tepee
  - vulcano
  - abete
  - imbuto
  - megafono
  - cono stradale
  - cappello da strega
  - bandierina
  - gagliardetto
  - bandana
  - scialle
  - gruccia
  - plettro
  - balalaika
  - metronomo
  - deltaplano
  - freccia
  - pinna di squalo
  - dente
  - naso
  - orecchio del gatto
  - frontone
  - cuneo
  - cazzuola
  - tasto play
  - Sicilia
  - delta
  - cono
  - birillo stradale
  - segnale di precedenza
  - tetraedro
  - guglia
  - cuspide
  - timpano
  - capanna
  - vetta
  - cipresso
  - pino
  - stalattite
  - stalagmite
  - carota
  - trottola
  - sac à poche
  - cartoccio
  - cappellino da festa
  - cappello da mago
  - punta di freccia
  - spicchio
  - pinna
  - canino
  - ferro da stiro
  - tanga
  - paralume
  - tornado
  - squadretta
