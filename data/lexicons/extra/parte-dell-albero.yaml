format: 3
clue: È una parte dell'albero
coverage: partial
theme: piante
difficulty: hard
source: model-written
wordings: [Parti dell'albero, Parti di un albero]
within: [cosa]

familiar:
  - radice
  - tronco
  - ramo
  - foglia
  - corteccia
  - chioma
  - frutto
  - fiore

entries:
  - fusto
  - seme
  - gemma
  - germoglio
  - bocciolo
  - linfa
  - resina
  - ago
  - pigna
  - bacca
  - ghianda
  - picciolo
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
  - ceppo
  - fogliame
  - branca
  - fittone
  - spina
