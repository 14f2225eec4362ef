format: 3
clue: Si mette in lavatrice
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
tails: [thing]
wordings: [Cose che metti in lavatrice, Cose che si mettono in lavatrice, Va in lavatrice]

familiar:
  - maglietta
  - calzino
  - pantaloni
  - lenzuolo
  - asciugamano
  - detersivo
  - felpa
  - tovaglia
  - jeans
  - ammorbidente

entries:
  - vestito
  - bucato
  - panni
  - biancheria
  - camicia
  - polo
  - maglia
  - maglione
  - canottiera
  - mutande
  - slip
  - boxer
  - reggiseno
  - calze
  - pigiama
  - tuta
  - leggings
  - pantaloncini
  - gonna
  - costume
  - giubbotto
  - piumino
  - grembiule
  - sciarpa
  - guanti
  - fazzoletto
  - bavaglino
  - accappatoio
  - federa
  - coperta
  - cuscino
  - tenda
  - tovagliolo
  - strofinaccio
  - straccio
  - peluche
  - scarpe da ginnastica
  - candeggina
  - acchiappacolore
  - smacchiatore
  - sapone
