format: 3
clue: È sferico
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Ha forma sferica, È a forma di palla, È a forma di sfera, Dalla forma sferica, È rotondo come una palla, È tondo come una palla]
within: [cosa]

familiar:
  - palla
  - biglia
  - mappamondo
  - Terra
  - Sole
  - Luna
  - arancia: {kind: altro}
  - bolla di sapone
  - perla
  - pallina
  - pianeta

entries:
  - pallone
  - boccia
  - palla da bowling
  - palla da biliardo
  - pallina da tennis
  - pallina da golf
  - pallina da ping pong
  - pallina di Natale
  - palla di neve
  - palla di cannone
  - sfera di cristallo
  - palla da discoteca
  - gomitolo
  - pompon
  - perlina
  - polpetta
  - arancino: {kind: altro}
  - pisello
  - ciliegia
  - mirtillo
  - ribes
  - acino d'uva
  - anguria: {kind: altro}
  - melone: {kind: altro}
  - pompelmo
  - mandarino
  - pesca
  - mela: {kind: altro}
  - pomodoro
  - melagrana: {kind: altro}
  - cocco
  - grano di pepe
  - pallina di gelato
  - bulbo oculare: {kind: altro}
  - chicco di grandine
  - boa
  - pomello
  - globo
  - sfera
  - bolla
  - Marte
  - Giove
  - Venere
  - Saturno
  - Mercurio
  - Nettuno
  - Urano
  - Plutone
  - stella
  - boccino
  - pallino
  - palla medica
  - peso
  - Poké Ball
  - batuffolo
  - soffione
  - bacca
  - uva
  - clementina
  - prugna
  - albicocca
  - litchi
  - pomodorino
  - ravanello
  - cavolo
  - cavoletto di Bruxelles
  - cece
  - nocciola
  - caviale
  - tartufo
  - lecca-lecca
  - castagnola
  - falafel
  - occhio

disputed:
  - palloncino
  - testa
  - cipolla
  - lampadina
  - mongolfiera

wrong:
  - moneta
  - piatto
  - pizza
  - anello
  - disco
  - ruota
