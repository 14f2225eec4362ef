format: 3
clue: Si mette in tavola per apparecchiare
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Cose sulla tavola, Serve per apparecchiare, Su una tavola apparecchiata, Cose per apparecchiare la tavola]
within: [cosa]

familiar:
  - piatto
  - bicchiere
  - forchetta
  - coltello
  - cucchiaio
  - tovaglia
  - tovagliolo
  - bottiglia
  - pane
  - acqua
  - sale
  - olio

entries:
  - posate
  - cucchiaino
  - piattino
  - sottopiatto
  - scodella
  - ciotola
  - tazza
  - tazzina
  - calice
  - caraffa
  - brocca
  - decanter
  - vino: {kind: altro}
  - aceto
  - pepe
  - saliera
  - pepiera
  - macinapepe
  - oliera
  - formaggiera
  - zuccheriera
  - salsiera
  - zuppiera
  - insalatiera
  - fruttiera
  - vassoio
  - cestino del pane
  - grissini
  - frutta
  - formaggio
  - tagliere
  - sottopentola
  - sottobicchiere
  - portatovagliolo
  - tovaglietta
  - runner
  - centrotavola
  - candela
  - candelabro
  - fiori
  - segnaposto
  - stuzzicadenti
  - cavatappi
  - apribottiglie
  - schiaccianoci
  - mestolo
  - pentola
  - bacchette
