format: 3
clue: È un allergene
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Allergeni, Cose che danno allergia, Cause di allergia, Può dare allergia]
includes: [allergene]

familiar:
  - polline
  - polvere
  - acaro
  - pelo di gatto
  - arachidi
  - muffa
  - lattice

entries:
  - pelo
  - pelo di cane
  - gatto
  - cane
  - cavallo
  - piuma
  - graminacee
  - parietaria
  - ambrosia
  - betulla
  - cipresso
  - olivo
  - nocciolo
  - artemisia
  - fieno
  - ape
  - vespa
  - calabrone
  - puntura di insetto
  - farmaco
  - antibiotico
  - penicillina
  - aspirina
  - profumo
  - cosmetici
  - detersivo
  - tintura per capelli
  - cromo
  - cobalto
  - spore

disputed:
  - lana
  - sole
