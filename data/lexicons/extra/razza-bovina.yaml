format: 3
clue: È una razza di mucche
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Razze bovine]

familiar:
  - chianina: {kind: mammifero}
  - frisona
  - piemontese
  - angus: {kind: mammifero}
  - bruna alpina
  - pezzata rossa

entries:
  - holstein
  - fassona
  - bruna
  - maremmana: {kind: mammifero}
  - marchigiana: {kind: mammifero}
  - romagnola
  - podolica
  - valdostana
  - reggiana
  - modicana
  - rendena
  - grigio alpina
  - burlina
  - cabannina: {kind: altro}
  - limousine
  - charolaise
  - hereford
  - jersey
  - simmental
  - highlander
  - wagyu
  - blu belga
  - longhorn
