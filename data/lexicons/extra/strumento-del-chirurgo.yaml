format: 3
clue: È uno strumento del chirurgo
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
tails: [free]
wordings: [Strumenti del chirurgo, Strumenti chirurgici, Ferri del chirurgo, Ferri chirurgici, Attrezzi del chirurgo, Lo usa il chirurgo]

familiar:
  - bisturi
  - pinza
  - forbici
  - ago
  - filo
  - garza
  - guanti
  - mascherina
  - siringa
  - divaricatore
  - laser

entries:
  - pinzetta
  - pinza emostatica
  - klemmer
  - portaaghi
  - filo di sutura
  - punti
  - graffette
  - suturatrice
  - elettrobisturi
  - lama
  - lancetta
  - aspiratore
  - cannula
  - catetere
  - drenaggio
  - sonda
  - trocar
  - laparoscopio
  - endoscopio
  - speculum
  - forcipe
  - trapano
  - sega
  - scalpello
  - martello
  - tampone
  - benda
  - laccio emostatico
  - disinfettante
  - camice
  - cuffia
  - tavolo operatorio
  - microscopio
  - robot
