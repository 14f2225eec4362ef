format: 2
clue: Si trova dal dentista
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Strumenti del dentista, Attrezzi del dentista, In uno studio dentistico, Lo usa il dentista]

familiar:
  - trapano
  - poltrona
  - specchietto
  - pinza
  - siringa
  - anestesia
  - apparecchio
  - mascherina
  - guanti
  - dente
  - spazzolino

entries:
  - aspirasaliva
  - aspiratore
  - lampada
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
  - bicchiere
  - sputacchiera
  - collutorio
  - dentifricio
  - filo interdentale
  - fluoro
  - radiografia
  - calco
  - impronta
  - otturazione
  - amalgama
  - resina
  - capsula
  - corona
  - ponte
  - impianto
  - dentiera
  - bite
  - diga
  - autoclave
  - camice
  - assistente
  - igienista
  - paziente
  - sala d'attesa
  - carie
