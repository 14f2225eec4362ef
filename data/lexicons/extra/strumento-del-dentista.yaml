format: 3
clue: È uno strumento del dentista
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Strumenti del dentista, Attrezzi del dentista, Lo usa il dentista, Ferri del dentista]

familiar:
  - trapano
  - specchietto
  - pinza
  - siringa
  - aspirasaliva
  - guanto
  - mascherina
  - lampada

entries:
  - poltrona
  - aspiratore
  - specillo
  - sonda
  - ablatore
  - bisturi
  - leva
  - fresa
  - pinzetta
  - ago
  - cotone
  - garza
  - bavaglino
  - filo interdentale
  - spazzolino
  - scovolino
  - diga
  - autoclave
  - sterilizzatore
  - anestetico
  - anestesia: {kind: altro}
  - turbina
  - manipolo
  - curette
  - spatola
  - forbici
  - lima
  - divaricatore
  - apribocca
  - tampone
  - visiera
  - riunito: {kind: altro}
  - portaimpronte
  - amalgama
  - resina
  - filo di sutura

disputed:
  - apparecchio
  - collutorio
  - camice
  - radiografia
