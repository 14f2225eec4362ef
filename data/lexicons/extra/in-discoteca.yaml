format: 1
clue: Si trova in discoteca
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]

familiar:
  - musica
  - DJ
  - pista
  - luci
  - casse
  - cocktail
  - buttafuori
  - palla a specchi
  - bar
  - gente

entries:
  - disc jockey
  - drink
  - console
  - mixer
  - giradischi
  - dischi
  - cuffie
  - microfono
  - amplificatore
  - laser
  - strobo
  - faretti
  - fumo
  - schiuma
  - cubo
  - cubista
  - ballerino
  - vocalist
  - barista
  - barman
  - bancone
  - bicchiere
  - bottiglia
  - ghiaccio
  - cannuccia
  - birra
  - champagne
  - divanetto
  - tavolo
  - privé
  - guardaroba
  - cassa
  - biglietto
  - timbro
  - braccialetto
  - fila
  - PR
  - fotografo
  - ragazzi
  - bagno
  - palco
  - uscita di sicurezza
