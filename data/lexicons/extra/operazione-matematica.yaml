format: 3
clue: È un'operazione matematica
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Operazioni, Operazioni aritmetiche]
within: [parola-di-matematica]

familiar:
  - addizione
  - sottrazione
  - moltiplicazione
  - divisione

entries:
  - somma
  - differenza
  - prodotto
  - potenza
  - elevamento a potenza
  - radice
  - estrazione di radice
  - radice quadrata
  - radice cubica
  - logaritmo
  - derivata
  - integrale
  - fattoriale
  - percentuale

disputed:
  - frazione
  - equazione
  - espressione
  - proporzione
  - limite
  - media
  - più
  - meno
  - per
  - diviso
