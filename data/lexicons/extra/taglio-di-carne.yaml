format: 3
clue: È un taglio di carne
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Tagli di macelleria, Pezzi di carne]
within: [cosa]

familiar:
  - filetto
  - costata
  - bistecca
  - fiorentina
  - petto
  - coscia
  - costine
  - braciola
  - lonza
  - spalla: {kind: carne}

entries:
  - puntine
  - controfiletto
  - entrecôte
  - lombata
  - lombo
  - scamone
  - girello
  - magatello
  - noce
  - fesa
  - sottofesa
  - codone
  - picanha
  - cappello del prete: {kind: carne}
  - reale
  - biancostato
  - punta di petto
  - muscolo
  - geretto
  - ossobuco
  - stinco
  - pancia
  - pancetta: {kind: carne}
  - coppa: {kind: carne}
  - capocollo
  - collo
  - guancia
  - guanciale: {kind: carne}
  - arista: {kind: carne}
  - carré
  - costoletta
  - nodino
  - sella
  - cosciotto
  - ala
  - sovracoscia
  - fuso
  - coda
  - lingua
  - diaframma
  - bavetta
  - tomahawk
  - T-bone
  - ribeye
  - brisket
  - campanello
  - fusello
  - sottospalla
  - polpa
  - piedino
  - tagliata
  - fettina
  - roast beef
  - spezzatino
  - macinato
  - fesone
  - pesce
  - copertina
  - brione
  - spinacino
  - tasca
  - rosa
  - lacerto
  - piccione
  - fiocco
  - scaramella
  - asado
  - chateaubriand
  - tournedos
  - medaglione
  - cotoletta
  - prosciutto
