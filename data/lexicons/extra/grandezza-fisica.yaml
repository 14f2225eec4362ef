format: 2
clue: È una grandezza fisica
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Grandezze misurabili]

familiar:
  - massa
  - lunghezza
  - tempo
  - temperatura
  - velocità
  - peso
  - forza
  - volume
  - pressione

entries:
  - accelerazione
  - energia
  - lavoro
  - potenza
  - densità
  - area
  - superficie
  - altezza
  - distanza
  - frequenza
  - calore
  - corrente elettrica
  - tensione
  - resistenza
  - carica
  - capacità
  - intensità luminosa
  - quantità di sostanza
  - quantità di moto
  - impulso
  - momento
  - entropia
  - viscosità
  - portata
  - campo magnetico
