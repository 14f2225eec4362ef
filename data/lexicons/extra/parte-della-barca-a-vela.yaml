format: 3
clue: È una parte della barca a vela
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Parti di una barca a vela, Parti di un veliero, Componenti di una barca a vela]

familiar:
  - vela
  - albero
  - timone
  - prua
  - poppa
  - scafo
  - ancora
  - randa
  - fiocco
  - boma
  - chiglia
  - deriva

entries:
  - genoa: {kind: altro}
  - spinnaker
  - gennaker
  - mezzana
  - trinchetto
  - albero maestro
  - bompresso
  - pennone
  - tangone
  - crocetta
  - sartia
  - strallo
  - drizza
  - scotta
  - cima
  - winch
  - verricello
  - bozzello
  - bitta
  - barra
  - ruota
  - pozzetto
  - coperta
  - ponte
  - battagliola
  - parabordo
  - carena
  - bulbo
  - sentina
  - prora
  - cabina
  - cuccetta
  - cambusa
  - oblò
  - boccaporto
  - motore
  - elica
  - bussola
