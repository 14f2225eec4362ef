format: 3
clue: È un souvenir
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Ricordi di viaggio, Cose che si comprano in vacanza come ricordo, Ricordini]
within: [cosa]

familiar:
  - calamita
  - cartolina
  - portachiavi
  - maglietta
  - tazza
  - palla di neve
  - statuetta
  - conchiglia

entries:
  - magnete
  - cappellino
  - felpa
  - borsa
  - spilla
  - adesivo
  - toppa
  - penna
  - matita
  - segnalibro
  - calendario
  - poster
  - quadro
  - foto
  - libro
  - bandiera
  - piatto
  - bicchierino
  - cucchiaino
  - ditale
  - campanella
  - apribottiglie
  - posacenere
  - accendino
  - ventaglio
  - maschera
  - bambola
  - matrioska
  - peluche
  - modellino
  - gondola
  - Torre Eiffel: {kind: altro}
  - braccialetto
  - collana
  - rosario
  - moneta
  - ceramica
  - sabbia
  - sasso
  - tappeto
  - spezie
  - liquore: {kind: altro}
  - dolci
  - statuina
  - miniatura
  - soprammobile
  - stampa
  - cartina
  - guida
  - album
  - francobollo
  - medaglietta
  - santino
  - crocifisso
  - icona
  - ciondolo
  - anello
  - orecchini
  - foulard
  - sciarpa
  - pareo
  - cappello
  - sombrero
  - gagliardetto
  - boccale
  - bicchiere
  - sottobicchiere
  - tazzina
  - vaso
  - cavatappi
  - strofinaccio
  - grembiule
  - candela
  - saponetta
  - carillon
  - campanaccio
  - nacchere
  - boomerang
  - papiro
  - acchiappasogni
  - amuleto
  - cornetto
  - corallo
  - vetro di Murano
  - Colosseo
  - Torre di Pisa
  - vino
  - limoncello
  - cioccolatini
