format: 2
clue: È una stagione dell'anno
coverage: complete
theme: parole
difficulty: hard
source: model-written
wordings: [Stagioni, Le quattro stagioni, Nomi delle stagioni]

familiar:
  - primavera
  - estate
  - autunno
  - inverno

disputed:
  - stagione delle piogge
  - stagione secca
  - mezza stagione
  - alta stagione
  - bassa stagione
