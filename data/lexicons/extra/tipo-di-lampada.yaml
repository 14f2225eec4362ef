format: 3
clue: È un tipo di lampada
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Lampade, Lampade e lampadari, Apparecchi di illuminazione]
within: [cosa]

familiar:
  - lampadario
  - abat-jour
  - piantana
  - faretto
  - neon
  - LED
  - lanterna
  - lampione
  - torcia
  - plafoniera

entries:
  - applique
  - lampada da tavolo
  - lampada da terra
  - lampada a sospensione
  - alogena
  - a incandescenza
  - fluorescente
  - a olio
  - a petrolio
  - a gas
  - lampada di sale
  - lava lamp
  - lampada solare
  - lume
  - lumino
  - lucerna
  - lampara
  - riflettore
  - proiettore
  - faro
  - frontale
  - luce notturna
  - lampadina
  - lampada da scrivania
  - lampada da parete
  - lampada da lettura
  - a risparmio energetico
  - a infrarossi
  - a ultravioletti
  - ad arco
  - a stelo
  - a cherosene
  - allo xeno
  - di emergenza
  - Tiffany
  - abbronzante
  - fanale
  - luminaria
  - candelabro
  - occhio di bue
