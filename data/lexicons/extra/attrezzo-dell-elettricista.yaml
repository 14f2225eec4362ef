format: 3
clue: È un attrezzo dell'elettricista
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Strumenti dell'elettricista, Lo usa l'elettricista]
within: [cosa]

familiar:
  - cacciavite
  - forbici
  - pinza
  - nastro isolante
  - cavo
  - tester
  - cercafase
  - scala

entries:
  - filo
  - multimetro
  - spelafili
  - tronchese
  - crimpatrice
  - sonda passacavi
  - saldatore
  - stagno
  - trapano
  - avvitatore
  - martello
  - taglierino
  - metro
  - livella
  - torcia
  - voltmetro
  - amperometro
  - morsetto
  - fascetta
  - guaina
  - canalina
  - fusibile
  - interruttore
  - presa
  - spina
  - prolunga
  - lampadina
  - salvavita
  - guanti
  - sonda
  - oscilloscopio
  - cutter
  - seghetto
  - scalpello
  - brugola
  - chiave inglese
  - tassello
  - vite
  - connettore
  - corrugato
  - trasformatore
  - spellacavi
  - relè
