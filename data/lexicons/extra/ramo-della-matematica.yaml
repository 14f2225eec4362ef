format: 3
clue: È un ramo della matematica
coverage: partial
theme: scienza
difficulty: hard
source: model-written
inflect: none
wordings: [Rami della matematica, Branche della matematica, Discipline matematiche, Settori della matematica]

familiar:
  - aritmetica
  - algebra
  - geometria
  - statistica
  - trigonometria
  - analisi
  - logica
  - probabilità

entries:
  - analisi matematica: {kind: altro}
  - logica matematica
  - calcolo delle probabilità: {kind: altro}
  - topologia
  - insiemistica
  - teoria degli insiemi
  - combinatoria
  - calcolo combinatorio: {kind: altro}
  - teoria dei numeri
  - teoria dei giochi
  - teoria dei grafi  # ok: spelling
  - teoria dei gruppi
  - algebra lineare
  - geometria analitica
  - geometria differenziale
  - geometria algebrica
  - geometria euclidea
  - goniometria
  - calcolo infinitesimale
  - calcolo differenziale
  - calcolo integrale
  - analisi numerica
  - analisi funzionale
  - matematica finanziaria
  - matematica discreta
  - matematica applicata
  - fisica matematica
  - ricerca operativa
  - crittografia
