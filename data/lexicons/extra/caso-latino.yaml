format: 2
clue: È un caso del latino
coverage: complete
theme: parole
difficulty: hard
source: model-written
wordings: [Casi della declinazione latina]

familiar:
  - nominativo
  - genitivo
  - dativo
  - accusativo
  - vocativo
  - ablativo

entries:
  - locativo
