format: 3
clue: Si butta nella spazzatura
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Cose nella spazzatura, Rifiuti, Cose che si buttano, Nella pattumiera, Si trova nel bidone, Cose che si buttano via]
within: [cosa]

familiar:
  - buccia
  - carta
  - plastica
  - bottiglia
  - lattina
  - avanzi
  - cartone
  - vetro
  - fazzoletto
  - pannolino
  - sacchetto

entries:
  - torsolo
  - guscio
  - lisca
  - osso
  - nocciolo
  - fondi di caffè
  - bustina del tè
  - capsula
  - cibo scaduto
  - pane secco
  - briciole
  - umido
  - cartaccia
  - giornale
  - scontrino
  - volantino
  - tovagliolo
  - scatola
  - scatoletta
  - barattolo
  - vasetto
  - flacone
  - tubetto
  - tappo
  - vaschetta
  - imballaggio
  - polistirolo
  - stagnola
  - pellicola
  - cannuccia
  - bicchiere di plastica
  - gomma da masticare
  - mozzicone
  - cenere
  - polvere
  - capelli
  - cerotto
  - assorbente
  - cotton fioc
  - lametta
  - spazzolino
  - spugna
  - straccio
  - cocci
  - lampadina
  - pila
  - penna scarica
  - scarpe vecchie
  - foglie secche
  - scarti
  - rimasugli
  - crosta
  - gambo
  - semi
  - frutta marcia
  - cibo avariato
  - incarto
  - involucro
  - confezione
  - busta
  - foglio
  - rivista
  - scatolone
  - brick
  - latta
  - alluminio
  - bomboletta
  - blister
  - etichetta
  - scottex
  - salvietta
  - mascherina
  - guanti
  - rasoio
  - dischetto struccante
  - filo interdentale
  - stuzzicadenti
  - fiammifero
  - accendino
  - sigaretta
  - piatto di plastica
  - posate di plastica
  - piatto rotto
  - giocattolo rotto
  - calzino bucato
  - lettiera
  - fiori appassiti
  - segatura
  - indifferenziato
  - organico
  - tetrapak
