format: 3
clue: È un sinonimo di bello
coverage: partial
theme: parole
difficulty: hard
source: model-written
inflect: gender
wordings: [Sinonimi di bello, Modi di dire bello, Parole per dire bello]

familiar:
  - carino
  - stupendo
  - meraviglioso
  - grazioso
  - incantevole
  - affascinante
  - attraente
  - fantastico
  - delizioso
  - elegante

entries:
  - splendido
  - magnifico
  - avvenente
  - piacente
  - piacevole
  - gradevole
  - leggiadro
  - aggraziato
  - armonioso
  - seducente
  - ammaliante
  - fascinoso
  - aitante
  - prestante
  - favoloso
  - superbo  # ok: form
  - sublime
  - divino  # ok: form
  - spettacolare
  - strepitoso
  - straordinario
  - eccezionale
  - ammirevole
  - mozzafiato
  - radioso
  - adorabile
  - ameno
  - suggestivo
  - pittoresco
  - figo

disputed:
  - bellissimo
  - perfetto
