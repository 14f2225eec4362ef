format: 3
clue: Si porta a un picnic
coverage: partial
theme: svago
difficulty: hard
source: model-written
tails: [thing]
wordings: [Cose per il picnic, Nel cestino da picnic, Cose da portare a un pic-nic, Cose per una scampagnata, Occorrente per un picnic]
within: [cosa]

familiar:
  - cestino
  - tovaglia
  - coperta
  - panino
  - acqua
  - frutta
  - piatti
  - bicchieri
  - tovaglioli
  - posate
  - bibite
  - pallone

entries:
  - plaid
  - borsa frigo
  - thermos
  - borraccia
  - cavatappi
  - apribottiglie
  - coltello
  - contenitore
  - sacchetto
  - salviette
  - telo
  - cuscino
  - sedia pieghevole
  - tavolino
  - ombrellone
  - amaca
  - barbecue
  - griglia
  - carbonella
  - tramezzino
  - pane
  - focaccia
  - pizza
  - insalata di riso
  - pasta fredda
  - frittata
  - torta salata
  - uova sode
  - salame
  - prosciutto
  - formaggio
  - salsicce
  - pollo
  - patatine
  - olive
  - pomodori
  - anguria
  - mela
  - torta
  - crostata
  - biscotti
  - succo
  - vino
  - birra
  - caffè
  - frisbee
  - carte
  - racchette
  - aquilone
  - chitarra
  - radio
  - libro
  - crema solare
  - repellente
  - cappello
  - zaino
  - panini
  - tramezzini
  - sacchetti
  - polpette
  - sedie
