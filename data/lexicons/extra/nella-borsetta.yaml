format: 3
clue: Si trova in una borsetta
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Nella borsa di una donna, Cose nella borsa, Nella borsa della mamma]
within: [cosa]

familiar:
  - portafoglio
  - chiavi
  - cellulare
  - fazzoletti
  - rossetto
  - specchietto
  - occhiali
  - penna
  - caramelle
  - profumo

entries:
  - telefono
  - smartphone
  - occhiali da sole
  - trucchi
  - trousse
  - mascara
  - cipria
  - fard
  - fondotinta
  - lucidalabbra
  - burrocacao
  - matita
  - spazzola
  - pettine
  - elastico
  - molletta
  - forcina
  - assorbente
  - salviette
  - crema per le mani
  - igienizzante
  - deodorante
  - gomme da masticare
  - chewing gum
  - mentine
  - agenda
  - taccuino
  - documenti
  - patente
  - carta di credito
  - bancomat
  - soldi
  - monete
  - portamonete
  - borsellino
  - scontrino
  - biglietto
  - ombrello
  - caricabatterie
  - power bank
  - auricolari
  - cuffie
  - cerotto
  - medicine
  - limetta
  - pinzetta
  - sigarette
  - accendino
  - bottiglietta d'acqua
  - libro
  - ventaglio
  - foulard
  - guanti
  - mascherina
  - portachiavi
  - foto
  - lista della spesa
  - ombretto
  - eyeliner
  - correttore
  - smalto
  - gloss
  - pennello
  - specchio
  - crema
  - fermaglio
  - cerchietto
  - tagliaunghie
  - forbicine
  - spazzolino
  - dentifricio
  - filo interdentale
  - tampone
  - salvaslip
  - pillola
  - aspirina
  - antidolorifico
  - collirio
  - portaocchiali
  - astuccio
  - pochette
  - passaporto
  - tessere: {kind: altro}
  - badge
  - abbonamento
  - banconote
  - assegni
  - telecomando
  - tablet
  - chiavetta USB
  - diario
  - bloc-notes
  - rivista
  - acqua
  - snack
  - cracker
  - barretta
  - cioccolatino
  - sciarpa
  - collant
  - orecchini
  - anello
  - orologio
  - sacchetto
  - rosario
  - portafortuna
  - ciuccio
