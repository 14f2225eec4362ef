format: 3
clue: È uno dei Beatles
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Membri dei Beatles, Componenti dei Beatles, Nomi dei Beatles]

familiar:
  - John Lennon
  - Paul McCartney
  - George Harrison
  - Ringo Starr

entries:
  - John
  - Paul
  - Harrison
  - George: {kind: altro}
  - Starr

disputed:
  - Pete Best
  - Stuart Sutcliffe
