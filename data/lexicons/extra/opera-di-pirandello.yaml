format: 3
clue: È un'opera di Pirandello
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Libri di Pirandello, Opere di Luigi Pirandello]
within: [libro]

familiar:
  - Il fu Mattia Pascal
  - "Uno, nessuno e centomila"
  - Sei personaggi in cerca d'autore
  - La giara
  - Così è (se vi pare)

entries:
  - Enrico IV: {kind: titolo}
  - Il berretto a sonagli
  - La patente
  - Liolà
  - Novelle per un anno
  - L'esclusa
  - Il turno
  - I vecchi e i giovani
  - Quaderni di Serafino Gubbio operatore
  - Ciàula scopre la luna
  - Il treno ha fischiato
  - La carriola
  - L'uomo dal fiore in bocca
  - "Pensaci, Giacomino!"
  - Il piacere dell'onestà
  - Il giuoco delle parti
  - Questa sera si recita a soggetto
  - I giganti della montagna
  - L'umorismo
