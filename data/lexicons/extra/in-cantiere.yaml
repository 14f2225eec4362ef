format: 2
clue: Si trova in un cantiere
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Cose che si trovano in un cantiere edile]

familiar:
  - gru
  - ruspa
  - mattone
  - cemento
  - muratore
  - operaio
  - casco
  - betoniera
  - carriola
  - impalcatura
  - camion
  - pala

entries:
  - elmetto
  - ponteggio
  - escavatore
  - bulldozer
  - rullo
  - muletto
  - montacarichi
  - martello pneumatico
  - trapano
  - flessibile
  - martello
  - piccone
  - badile
  - cazzuola
  - livella
  - metro
  - secchio
  - scala
  - carrucola
  - corda
  - sega
  - chiodi
  - sabbia
  - ghiaia
  - calce
  - malta
  - calcestruzzo
  - tondino
  - trave
  - asse
  - tubo
  - cavo
  - tegola
  - piastrella
  - bancale
  - macerie
  - polvere
  - scavo
  - fondamenta
  - pilastro
  - transenna
  - recinzione
  - cartello
  - cono
  - container
  - bagno chimico
  - generatore
  - guanti
  - scarpe antinfortunistiche
  - imbracatura
  - progetto
  - geometra
  - ingegnere
  - architetto
  - capocantiere
  - manovale
  - carpentiere
  - umarell
