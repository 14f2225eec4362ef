format: 3
clue: È un amaro o un digestivo
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Amari e digestivi, Digestivi, Liquori digestivi, Ammazzacaffè]
includes: [amaro-digestivo]

familiar:
  - limoncello
  - grappa
  - sambuca
  - mirto
  - Montenegro
  - Averna

entries:
  - amaro
  - genziana
  - centerbe
  - genepì
  - Strega
  - nocino
  - amaretto
  - Disaronno
  - china
  - rabarbaro
  - anisetta
  - liquirizia
  - finocchietto
  - arancello
  - mandarinetto
  - ratafià
  - maraschino
  - brandy
  - cognac
  - whisky
  - rum
  - ouzo
  - acquavite

disputed:
  - citrato
  - bicarbonato
  - canarino
  - tisana
