format: 3
clue: È una persona che si trova in tribunale
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Persone in tribunale, Chi c'è in tribunale durante un processo, Figure di un processo, Chi partecipa a un processo]

familiar:
  - giudice: {kind: mestiere}
  - avvocato
  - imputato
  - testimone: {kind: persona}
  - giuria
  - pubblico ministero
  - cancelliere
  - poliziotto

entries:
  - magistrato
  - giurato: {kind: persona}
  - giudice popolare
  - giudice di pace
  - presidente: {kind: mestiere}
  - procuratore
  - pretore
  - GIP: {kind: mestiere}
  - GUP
  - difensore: {kind: persona}
  - avvocato difensore
  - avvocato d'ufficio
  - legale: {kind: mestiere}
  - accusa: {kind: altro}
  - difesa: {kind: altro}
  - accusato: {kind: persona}
  - accusatore
  - indagato: {kind: persona}
  - colpevole: {kind: persona}
  - condannato: {kind: persona}
  - detenuto
  - vittima: {kind: persona}
  - parte civile
  - parte lesa
  - querelante
  - ricorrente
  - convenuto: {kind: persona}
  - attore
  - teste: {kind: persona}
  - perito: {kind: mestiere}
  - consulente
  - medico legale
  - interprete
  - stenografo
  - stenotipista: {kind: altro}
  - usciere
  - ufficiale giudiziario
  - segretario: {kind: mestiere}
  - praticante: {kind: persona}
  - carabiniere
  - guardia: {kind: mestiere}
  - agente: {kind: mestiere}
  - giornalista
  - cronista
  - pubblico: {kind: altro}
  - pentito: {kind: persona}
  - corte: {kind: altro}
