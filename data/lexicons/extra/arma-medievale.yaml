format: 3
clue: È un'arma medievale
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Armi medievali, Armi del Medioevo]
within: [arma]

familiar:
  - spada
  - lancia
  - arco
  - balestra
  - ascia
  - mazza
  - catapulta
  - pugnale
  - alabarda
  - freccia

entries:
  - spadone
  - stocco
  - daga
  - stiletto
  - misericordia: {kind: altro}
  - scimitarra
  - sciabola
  - falcione
  - picca
  - giavellotto
  - mazza ferrata
  - mazzafrusto
  - flagello
  - martello da guerra
  - scure
  - azza
  - roncone
  - partigiana: {kind: altro}
  - ronca
  - spiedo
  - fionda
  - dardo
  - arco lungo
  - trabucco
  - mangano
  - balista
  - ariete: {kind: altro}
  - bombarda
  - cannone
  - colubrina
  - olio bollente
  - fuoco greco
  - coltello
  - bastone
  - clava
  - forcone
  - katana
  - stella del mattino
  - morning star: {kind: altro}

disputed:
  - scudo
  - archibugio
  - armatura
  - torre d'assedio
