format: 3
clue: Si sbuccia
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Cibi da sbucciare, Ha la buccia, Cibi con la buccia]
within: [cosa]

familiar:
  - banana
  - mela
  - arancia
  - patata: {kind: cibo}
  - mandarino
  - pera
  - kiwi: {kind: cibo}
  - pesca
  - cipolla
  - carota

entries:
  - limone
  - pompelmo
  - clementina
  - ananas
  - mango
  - papaya
  - avocado
  - melone
  - anguria
  - fico
  - fico d'India
  - cachi
  - melagrana
  - nespola
  - litchi
  - uva
  - prugna
  - albicocca
  - castagna
  - arachide
  - mandorla
  - pistacchio
  - noce
  - aglio
  - cetriolo
  - zucca
  - zucchina
  - melanzana
  - pomodoro: {kind: cibo}
  - peperone
  - rapa
  - barbabietola
  - zenzero
  - fava
  - piselli
  - lupino
  - uovo sodo
  - gambero
  - salame: {kind: cibo}
  - ginocchio
  - mandarancio
  - cedro
  - lime
  - pomelo  # ok: spelling
  - bergamotto
  - pesca noce
  - susina
  - cocco
  - pitaya
  - rambutan
  - mangostano
  - guava
  - platano
  - nocciola
  - topinambur
  - manioca
