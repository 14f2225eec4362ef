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
  - analisi: {aliases: [analisi matematica]}
  - logica: {aliases: [logica matematica]}
  - probabilità: {aliases: [calcolo delle probabilità]}

entries:
  - topologia
  - insiemistica: {aliases: [teoria degli insiemi]}
  - combinatoria: {aliases: [calcolo combinatorio]}
  - teoria dei numeri
  - teoria dei giochi
  - teoria dei grafi
  - teoria dei gruppi
  - algebra lineare
  - geometria analitica
  - geometria differenziale
  - geometria algebrica
  - geometria euclidea
  - goniometria
  - calcolo infinitesimale: {aliases: [calcolo]}
  - calcolo differenziale
  - calcolo integrale
  - analisi numerica: {aliases: [calcolo numerico]}
  - analisi funzionale
  - matematica finanziaria
  - matematica discreta
  - matematica applicata
  - fisica matematica
  - ricerca operativa
  - crittografia
