format: 3
clue: È una carta speciale di UNO
coverage: partial
theme: svago
difficulty: hard
source: model-written
inflect: none
wordings: [Carte speciali di UNO, Carte azione di UNO]

familiar:
  - più due
  - più quattro
  - cambio colore
  - cambio giro
  - stop
  - jolly

entries:
  - salta il turno
  - salta turno
  - salta giro
  - salto: {kind: altro}
  - blocco: {kind: altro}
  - divieto: {kind: altro}
  - scambio mani
  - mischia le mani
  - jolly personalizzabile
