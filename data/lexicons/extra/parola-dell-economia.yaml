format: 3
clue: È una parola dell'economia
coverage: partial
theme: parole
difficulty: hard
source: model-written
wordings: [Termini economici, Parole della finanza]

familiar:
  - soldi: {kind: altro}
  - banca
  - prezzo
  - tasse
  - inflazione
  - borsa
  - debito
  - mutuo
  - stipendio
  - risparmio
  - mercato
  - PIL

entries:
  - credito
  - prestito
  - interesse
  - tasso
  - spread
  - azione
  - obbligazione
  - investimento
  - capitale
  - bilancio
  - profitto
  - guadagno
  - perdita
  - costo
  - ricavo
  - spesa
  - reddito
  - pensione
  - domanda
  - offerta
  - concorrenza
  - monopolio
  - crisi
  - recessione
  - deflazione
  - deficit
  - fallimento
  - dividendo
  - fattura
  - IVA
  - sconto
  - rata
  - conto corrente
  - bonifico
  - assegno
  - moneta: {kind: altro}
  - valuta
  - cambio
  - euro
  - dazio
  - importazione
  - esportazione
  - impresa
  - consumo
  - disoccupazione
  - patrimonio
  - eredità
  - salvadanaio
  - portafoglio
