format: 2
clue: È una parte della scarpa
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Parti di una calzatura, Componenti di una scarpa, Com'è fatta una scarpa]

familiar:
  - suola
  - tacco
  - lacci
  - punta
  - linguetta
  - soletta
  - tomaia

entries:
  - stringhe
  - tallone
  - occhiello
  - fibbia
  - cinturino
  - strappo
  - velcro
  - cerniera
  - fodera
  - plantare
  - sottopiede
  - intersuola
  - battistrada
  - zeppa
  - plateau
  - puntale
  - contrafforte
  - guardolo
  - mascherina
  - gambale
  - collarino
  - tacchetti
  - cucitura
  - sopratacco
  - calcagno
  - collo
  - gambetto
  - passante
  - gancio
  - zip
  - elastico
  - imbottitura
  - rinforzo
  - rialzo
  - carrarmato
  - nappina
  - fiocco
  - logo
