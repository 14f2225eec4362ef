format: 3
clue: Si mangia a Natale o a Capodanno
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Si mangia al cenone, Cibi delle feste natalizie, Piatti natalizi, Cibi di Natale, Cose che si mangiano a Natale]
within: [cibo, bevanda]

familiar:
  - panettone
  - pandoro
  - torrone
  - lenticchie
  - cotechino
  - zampone
  - tortellini in brodo
  - lasagne: {kind: cibo}
  - salmone: {kind: cibo}
  - frutta secca

entries:
  - tortellini
  - cappelletti
  - agnolotti
  - ravioli: {kind: cibo}
  - cannelloni
  - cappone: {kind: cibo}
  - tacchino: {kind: cibo}
  - arrosto
  - bollito
  - agnello: {kind: cibo}
  - capitone: {kind: altro}
  - anguilla
  - baccalà
  - pesce: {kind: cibo}
  - frittura
  - spaghetti alle vongole
  - insalata di mare
  - insalata russa
  - insalata di rinforzo
  - gamberi
  - aragosta: {kind: cibo}
  - ostriche
  - caviale
  - tartine
  - affettati
  - mostarda
  - purè: {kind: cibo}
  - brodo
  - mandarini
  - uva
  - melagrana
  - datteri
  - fichi secchi
  - noci
  - struffoli
  - panforte
  - ricciarelli
  - cartellate
  - pan di zenzero
  - tronchetto
  - cioccolatini
  - crema al mascarpone
