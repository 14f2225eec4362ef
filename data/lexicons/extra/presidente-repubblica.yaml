format: 3
clue: È un presidente della Repubblica italiana
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Presidenti della Repubblica, Capi dello Stato italiani]

familiar:
  - Sergio Mattarella
  - Giorgio Napolitano
  - Sandro Pertini
  - Carlo Azeglio Ciampi

entries:
  - Enrico De Nicola
  - Luigi Einaudi
  - Giovanni Gronchi
  - Antonio Segni
  - Giuseppe Saragat
  - Giovanni Leone
  - Leone
  - Francesco Cossiga
  - Oscar Luigi Scalfaro

wrong:
  - Berlusconi: {kind: storico}
  - Andreotti: {kind: storico}
  - Draghi: {kind: storico}
