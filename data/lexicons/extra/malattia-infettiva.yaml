format: 3
clue: È una malattia infettiva
coverage: partial
theme: scienza
difficulty: hard
source: model-written
tails: [free]
wordings: [Malattie contagiose, Malattie che si attaccano, Malattie trasmissibili]
within: [malattia]

familiar:
  - influenza
  - varicella
  - morbillo
  - raffreddore
  - covid
  - rosolia
  - scarlattina
  - orecchioni: {kind: malattia}
  - pertosse

entries:
  - tubercolosi
  - colera
  - peste
  - vaiolo
  - lebbra
  - malaria
  - tifo
  - tetano
  - difterite
  - poliomielite
  - meningite
  - epatite
  - AIDS
  - ebola
  - dengue
  - febbre gialla
  - rabbia: {kind: malattia}
  - mononucleosi
  - herpes
  - scabbia
  - salmonellosi
  - toxoplasmosi
  - polmonite
  - bronchite
  - congiuntivite
  - gastroenterite
  - sifilide
  - quinta malattia
  - sesta malattia
  - impetigine

wrong:
  - diabete
  - asma
  - celiachia
