format: 3
clue: Lo usa il pompiere
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Attrezzatura del pompiere, Attrezzi dei vigili del fuoco, Equipaggiamento dei pompieri, Cose da pompiere, Dotazione del pompiere]
within: [cosa]

familiar:
  - idrante
  - estintore
  - scala
  - casco
  - camion
  - acqua
  - ascia
  - sirena
  - manichetta
  - pompa

entries:
  - elmetto
  - tubo
  - autobotte
  - autopompa
  - autoscala
  - elicottero
  - Canadair
  - gommone
  - lancia
  - schiuma
  - tuta ignifuga
  - divisa
  - stivali
  - guanti
  - maschera
  - autorespiratore
  - bombola
  - corda
  - imbracatura: {kind: attrezzatura}
  - moschettone
  - torcia
  - radio
  - cesoie
  - divaricatore
  - motosega
  - piede di porco
  - piccone
  - pala
  - telo
  - coperta antifiamma
  - barella
  - termocamera
  - idrovora
  - pertica
  - lampeggiante
  - accetta
  - scure
  - mazza
  - badile
  - motopompa
  - schiumogeno
  - cisterna
  - tuta
  - uniforme
  - giaccone
  - cinturone
  - visiera
  - respiratore
  - maschera antigas
  - ossigeno
  - fune
  - carrucola
  - verricello
  - martinetto
  - generatore
  - ricetrasmittente
  - megafono
  - defibrillatore
  - drone
