format: 3
clue: È un attrezzo del meccanico
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Strumenti del meccanico, Lo usa il meccanico]
within: [cosa]

familiar:
  - chiave inglese
  - cacciavite
  - cric
  - pinza
  - martello
  - trapano
  - bullone
  - olio
  - compressore

entries:
  - brugola: {kind: attrezzo}
  - chiave a croce
  - chiave a tubo
  - chiave dinamometrica
  - cricchetto
  - bussola
  - avvitatore
  - pistola pneumatica
  - ponte sollevatore
  - cavalletto
  - paranco
  - morsa
  - pressa
  - estrattore
  - tenaglia: {kind: attrezzo}
  - tronchese
  - lima
  - seghetto
  - smerigliatrice
  - saldatrice
  - tornio
  - calibro
  - spessimetro
  - manometro
  - tester
  - cavi
  - caricabatterie
  - smontagomme
  - equilibratrice
  - imbuto
  - oliatore
  - grasso
  - torcia
  - carrello
  - straccio
  - tuta
  - guanti
  - dado
  - vite
  - chiave
  - chiave fissa
  - chiave combinata
  - chiave a stella
  - chiave per candele
  - martinetto
  - ponte
  - sollevatore
  - gru
  - argano
  - leva
  - mazzuolo
  - punzone
  - scalpello
  - pappagallo
  - morsetto
  - flessibile
  - mola
  - fresa
  - rivettatrice
  - cannello
  - micrometro
  - comparatore
  - avviatore
  - ingrassatore
  - lubrificante
  - sgrassatore
  - spazzola
  - lampada
  - pompa
  - forbici
  - rondella
  - fascetta
