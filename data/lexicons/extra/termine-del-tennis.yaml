format: 2
clue: È una parola del tennis
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Termini del tennis, Ha a che fare con il tennis, Termini tennistici]

familiar:
  - racchetta
  - pallina
  - rete
  - set
  - game
  - ace
  - dritto
  - rovescio
  - servizio
  - match point

entries:
  - battuta
  - tie-break
  - break
  - set point
  - volée
  - smash
  - pallonetto
  - smorzata
  - passante
  - doppio fallo
  - fallo
  - net
  - let
  - out
  - vantaggio
  - parità
  - quindici
  - doppio
  - singolare
  - terra rossa
  - erba
  - cemento
  - campo
  - corridoio
  - linea
  - raccattapalle
  - giudice di sedia
  - occhio di falco
  - Slam
  - Wimbledon
  - ranking
  - testa di serie
  - scambio
  - corde
  - polsino
  - match
  - risposta
  - tennista
  - palla
  - diritto
  - vincente
  - trenta
  - quaranta
  - love
  - punto
  - partita
  - nastro
  - rimbalzo
  - effetto
  - impugnatura
  - arbitro
  - torneo
  - tabellone
  - finale
  - ATP
