format: 3
clue: È un giorno della settimana in inglese
coverage: complete
theme: parole
difficulty: hard
source: model-written
inflect: none
wordings: [Giorni della settimana in inglese, Giorni in inglese]

familiar:
  - Monday
  - Tuesday
  - Wednesday
  - Thursday
  - Friday
  - Saturday
  - Sunday
