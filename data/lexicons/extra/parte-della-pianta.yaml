format: 3
clue: È una parte della pianta
coverage: common
theme: piante
difficulty: hard
source: model-written
wordings: [Parti dell'albero]
within: [cosa]

familiar:
  - radice
  - tronco
  - ramo
  - foglia
  - fiore
  - frutto
  - fusto
  - corteccia
  - seme
  - chioma
  - stelo

entries:
  - gambo
  - gemma
  - germoglio
  - bocciolo
  - petalo
  - sepalo
  - pistillo
  - stame
  - corolla
  - calice
  - polline
  - linfa
  - resina
  - spina
  - ago
  - pigna
  - bacca
  - ghianda
  - picciolo
  - nervatura
  - lamina
  - bulbo
  - tubero
  - rizoma
  - fronda
  - rametto
  - ramoscello
  - cima
  - nodo
  - midollo
  - libro
  - cambio
  - alburno
  - durame
  - legno
  - anello
  - colletto
  - pollone
  - viticcio
  - tralcio
  - stoma
  - peduncolo
  - spiga
  - baccello
  - ceppo
  - fogliame
  - apice
  - xilema
  - floema

disputed:
  - clorofilla
  - buccia
  - polpa
  - nocciolo
  - sughero
  - nettare
