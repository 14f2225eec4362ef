format: 3
clue: Si trova sul comodino
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
within: [cosa]

familiar:
  - sveglia
  - lampada
  - libro
  - occhiali
  - cellulare
  - bicchiere d'acqua
  - fazzoletti
  - foto

entries:
  - abat-jour
  - telefono
  - bottiglia
  - orologio
  - caricabatterie
  - telecomando
  - radio
  - radiosveglia
  - tablet
  - rivista
  - fumetto
  - diario
  - penna
  - cornice
  - medicine
  - termometro
  - crema
  - burrocacao
  - tappi per le orecchie
  - mascherina
  - dentiera
  - gioielli
  - anello
  - portagioie
  - svuotatasche
  - chiavi
  - portafoglio
  - candela
  - torcia
  - centrino
  - rosario
  - Bibbia: {kind: altro}
  - tisana: {kind: altro}
  - tazza
  - peluche
  - ciuccio
  - cuffie
  - vaso
