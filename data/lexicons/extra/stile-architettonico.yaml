format: 3
clue: È uno stile architettonico
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Stili dell'architettura]

familiar:
  - gotico
  - romanico
  - barocco
  - rinascimentale
  - neoclassico: {kind: altro}
  - liberty

entries:
  - art nouveau
  - dorico
  - ionico
  - corinzio
  - classico
  - bizantino
  - paleocristiano
  - arabo-normanno
  - moresco
  - manierista
  - palladiano
  - rococò
  - neogotico
  - vittoriano
  - coloniale
  - art déco
  - razionalista
  - brutalista
  - moderno: {kind: altro}
  - postmoderno
  - Bauhaus: {kind: altro}
