format: 2
clue: È un giorno della settimana
coverage: complete
theme: parole
difficulty: hard
source: model-written
wordings: [I sette giorni, Nomi dei giorni, I sette giorni della settimana, Giorni]

familiar:
  - lunedì
  - martedì
  - mercoledì
  - giovedì
  - venerdì
  - sabato
  - domenica
