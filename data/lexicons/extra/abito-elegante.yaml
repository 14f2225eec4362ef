format: 3
clue: Si indossa in un'occasione elegante
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Abiti eleganti, Abbigliamento elegante, Vestiti da cerimonia, Si indossa a una cerimonia, Abbigliamento formale]
within: [cosa]

familiar:
  - smoking
  - cravatta
  - abito da sera
  - giacca
  - camicia
  - papillon: {kind: indumento}
  - tacchi
  - frac
  - tailleur
  - abito da sposa

entries:
  - completo
  - abito
  - abito lungo
  - abito da cocktail
  - tubino
  - tight
  - doppiopetto
  - blazer
  - gilet
  - panciotto
  - pantaloni
  - gonna
  - camicetta
  - fascia
  - bretelle
  - gemelli
  - pochette
  - fermacravatta
  - cilindro: {kind: indumento}
  - cappello
  - guanti
  - stola
  - scialle
  - coprispalle
  - pelliccia
  - mantello
  - velo
  - collant
  - décolleté: {kind: indumento}
  - mocassini
  - scarpe di vernice
  - collana
  - orecchini
  - spilla
  - diadema
  - orologio
  - alta uniforme
  - vestito
  - scarpe
  - sandali
  - tacchi a spillo
  - stringate
  - cintura
  - calze
  - cappotto
  - soprabito
  - mantella
  - bolero
  - blusa
  - corpetto
  - corsetto
  - gessato
  - redingote
  - bombetta
  - veletta
  - foulard
  - ascot
  - fazzoletto
  - borsetta
  - clutch
  - gioiello
  - bracciale
  - anello
  - collier
  - perle
  - tiara
