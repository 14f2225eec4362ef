format: 2
clue: È un elemento naturale del paesaggio
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Elementi del paesaggio, Elementi geografici, Forme del paesaggio]

familiar:
  - montagna
  - collina
  - pianura
  - fiume
  - lago
  - mare
  - valle
  - bosco
  - isola
  - spiaggia

entries:
  - monte
  - colle
  - altopiano
  - vulcano
  - ghiacciaio
  - cascata
  - torrente
  - ruscello
  - sorgente
  - foce
  - delta
  - estuario
  - palude
  - stagno
  - laguna
  - golfo
  - baia
  - costa
  - scogliera
  - scoglio
  - promontorio
  - penisola
  - arcipelago
  - stretto
  - istmo
  - fiordo
  - duna
  - deserto
  - oasi
  - foresta
  - prato
  - prateria
  - canyon
  - gola
  - grotta
  - vetta
  - passo
  - roccia
  - oceano
  - cielo
  - albero
  - atollo
  - calanco  # ok: spelling
  - falesia
  - dolina
  - campagna
