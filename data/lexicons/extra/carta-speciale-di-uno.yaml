format: 3
clue: È una carta speciale di UNO
coverage: partial
theme: svago
difficulty: hard
source: model-written
inflect: none
wordings: [Carte speciali di UNO, Carte azione di UNO]

familiar:
  - più due: {aliases: [pesca due]}
  - più quattro: {aliases: [pesca quattro, jolly pesca quattro]}
  - cambio colore: {aliases: [cambia colore]}
  - cambio giro: {aliases: [cambia giro, inverti, inversione, reverse]}
  - stop: {aliases: [salta il turno, salta turno, salta giro, salto, blocco, divieto]}
  - jolly

entries:
  - scambio mani: {aliases: [scambia le mani]}
  - mischia le mani
  - jolly personalizzabile: {aliases: [carta bianca]}
