format: 3
clue: È un'unità di peso
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Unità di misura del peso, Unità di massa]
within: [unita-di-misura]

familiar:
  - grammo
  - chilogrammo
  - etto
  - quintale
  - tonnellata
  - milligrammo

entries:
  - decigrammo
  - centigrammo
  - decagrammo
  - microgrammo
  - megagrammo
  - libbra
  - oncia
  - carato
  - grano
  - stone
  - newton
