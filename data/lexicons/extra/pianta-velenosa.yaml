format: 3
clue: È una pianta velenosa
coverage: partial
theme: piante
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Piante tossiche, Piante e fiori velenosi]
within: [pianta]

familiar:
  - oleandro
  - cicuta
  - belladonna
  - edera
  - mughetto
  - vischio
  - stella di Natale

entries:
  - aconito
  - stramonio
  - datura
  - digitale
  - ricino
  - tasso
  - mandragora
  - colchico
  - giusquiamo
  - elleboro
  - maggiociondolo
  - agrifoglio
  - ortensia
  - azalea
  - rododendro
  - narciso
  - ciclamino
  - glicine
  - ranuncolo
  - dieffenbachia
  - gigaro
  - veratro
  - dulcamara
  - tabacco
  - edera velenosa
  - lauroceraso
  - calla
  - euforbia
  - morella
  - fitolacca
  - brugmansia
  - dafne
  - ginestra
  - bosso
  - ligustro
  - lantana
  - sabina
  - tuia
  - fusaggine
  - ebbio
  - brionia
  - vitalba
  - anemone
  - lupino
  - bucaneve
  - giacinto
  - tulipano
  - scilla

disputed:
  - ortica
