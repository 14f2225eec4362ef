format: 1
clue: È rosa
coverage: partial
theme: proprieta
difficulty: hard
source: model-written

familiar:
  - maiale
  - fenicottero
  - rosa
  - zucchero filato
  - prosciutto cotto
  - Pantera Rosa
  - Peppa Pig
  - lingua
  - gomma da masticare
  - confetto

entries:
  - porcellino
  - salmone
  - gambero
  - gamberetto
  - mortadella
  - prosciutto
  - würstel
  - pompelmo
  - salsa rosa
  - pepe rosa
  - sale dell'Himalaya
  - gelato alla fragola
  - yogurt alla fragola
  - marshmallow
  - caramella
  - glassa
  - vino rosato
  - pelle
  - labbra
  - guance
  - gengive
  - unghie
  - fiore di pesco
  - fiore di ciliegio
  - peonia
  - ciclamino
  - ortensia
  - garofano
  - orchidea
  - camelia
  - azalea
  - oleandro
  - magnolia
  - fior di loto
  - tulipano
  - geranio
  - quarzo rosa
  - corallo
  - tutù
  - scarpette da ballo
  - fiocco
  - rossetto
  - smalto
  - fard
  - cipria
  - gomma
  - evidenziatore
  - Barbie
  - Barbapapà
  - Kirby
  - Patrick Stella
  - Pimpi
  - Jigglypuff
  - Gazzetta dello Sport
  - maglia rosa
  - patente
  - tramonto
  - alba
  - axolotl
  - lombrico
