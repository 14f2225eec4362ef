format: 3
clue: Si indossa d'estate
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Vestiti estivi, Abbigliamento estivo, Indumenti per il caldo, Cose che si indossano quando fa caldo, Capi estivi]
within: [cosa]

familiar:
  - maglietta
  - costume
  - pantaloncini
  - canottiera
  - sandali
  - infradito
  - bikini
  - occhiali da sole
  - cappellino
  - gonna
  - bermuda

entries:
  - t-shirt
  - shorts
  - top
  - polo
  - camicia
  - camicetta
  - camicia hawaiana
  - vestitino
  - prendisole
  - copricostume
  - pareo
  - caftano
  - minigonna
  - pinocchietto
  - pantaloni di lino
  - salopette
  - tutina
  - boxer
  - slip
  - ciabatte
  - zoccoli
  - espadrillas
  - zeppe
  - ballerine
  - scarpe di tela
  - mocassini
  - fantasmini
  - cappello di paglia
  - panama
  - visiera
  - bandana
  - cavigliera
  - crop top
  - blusa
  - tunica
  - abito
  - vestito
  - chemisier
  - sahariana
  - calzoncini
  - hot pants
  - capri
  - gonnellino
  - costume intero
  - trikini
  - sarong
  - camicia di lino
  - cappello
  - berretto
  - paglietta
  - foulard
  - occhiali
  - sneakers
  - sabot
  - ciabattine
  - scarpette da scoglio
  - pagliaccetto
