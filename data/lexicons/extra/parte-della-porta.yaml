format: 3
clue: È una parte di una porta o di una finestra
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Parti di un infisso, Componenti di un serramento]
within: [cosa]

familiar:
  - maniglia
  - serratura
  - vetro
  - chiave
  - anta
  - cardine
  - stipite
  - davanzale

entries:
  - battente
  - cerniera
  - telaio
  - cornice
  - soglia
  - architrave
  - pomello
  - spioncino
  - chiavistello
  - catenaccio
  - catenella
  - toppa
  - cilindro
  - scrocco
  - batacchio
  - pannello
  - guarnizione
  - persiana
  - tapparella
  - scuro
  - imposta
  - cassonetto
  - zanzariera
  - inferriata
  - coprifilo
  - gattaiola
  - targhetta
  - infisso
  - montante
  - traversa
  - ferramenta
  - paletto
  - spranga
  - nottolino
  - cremonese
  - lunetta
  - grata
  - veneziana
  - avvolgibile
  - doppio vetro
  - binario
  - maniglione
  - buca delle lettere
