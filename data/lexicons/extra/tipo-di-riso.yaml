format: 3
clue: È un tipo di riso
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Varietà di riso, Qualità di riso]

familiar:
  - basmati
  - Carnaroli
  - Arborio: {kind: cereale}
  - Venere
  - integrale
  - Vialone Nano
  - parboiled

entries:
  - Roma
  - Ribe
  - Baldo
  - Originario
  - Balilla
  - Sant'Andrea
  - Padano
  - Maratelli
  - Selenio
  - Ermes: {kind: cereale}
  - jasmine
  - thai
  - rosso
  - nero
  - bianco
  - selvatico
  - glutinoso
  - per sushi
  - bomba
  - Patna
  - soffiato
  - superfino
  - semifino

disputed:
  - cantonese
  - pilaf
