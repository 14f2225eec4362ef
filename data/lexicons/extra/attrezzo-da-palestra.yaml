format: 3
clue: È un attrezzo da palestra
coverage: partial
theme: svago
difficulty: hard
source: model-written
tails: []
wordings: [Attrezzatura da palestra, Attrezzi per il fitness]
within: [in-palestra, attrezzo-sportivo]

familiar:
  - pesi
  - manubrio
  - bilanciere
  - tapis roulant
  - cyclette
  - panca
  - tappetino
  - corda
  - spalliera
  - vogatore

entries:
  - ellittica
  - step
  - stepper
  - kettlebell
  - disco
  - elastico
  - palla medica
  - fitball
  - bosu
  - TRX
  - sbarra
  - parallele
  - anelli
  - cavallina
  - cavallo
  - trave
  - pertica
  - fune
  - quadro svedese
  - materasso
  - pedana
  - trampolino
  - cerchio
  - clavetta
  - palla
  - sacco da boxe
  - leg press
  - pressa
  - lat machine
  - chest press
  - pectoral machine
  - leg extension
  - leg curl
  - multipower
  - pulley
  - cavi
  - rack
  - spin bike
  - cavigliera
  - rullo
  - ruota per addominali
  - ostacolo
  - cono
  - canestro
  - bicicletta
  - scala: {kind: altro}
  - sacco
  - guantoni
  - corda per saltare
  - estensore
  - polsiere
  - cintura
  - zavorra
  - maniglie
  - pallone
  - hula hoop
  - bastone
  - materassino
  - ercolina
  - reformer
  - sandbag

wrong:
  - spogliatoio
  - istruttore: {kind: altro}
  - doccia
  - asciugamano
