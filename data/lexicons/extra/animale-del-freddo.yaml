format: 3
clue: È un animale che vive al freddo
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Animali del freddo, Animali che vivono al freddo, Animali dei climi freddi]
within: [animale]
includes: [animale-polare]

familiar:
  - orso polare
  - pinguino
  - foca
  - renna
  - tricheco
  - alce

entries:
  - leopardo delle nevi
  - yak
  - mammut
  - salmone
  - stambecco
  - camoscio
  - marmotta
  - lince
  - tigre siberiana
  - zibellino
  - visone
  - grizzly
  - lepre variabile
  - gallo cedrone
  - lontra marina
  - San Bernardo
  - bisonte
