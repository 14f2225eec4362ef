format: 3
clue: È uno dei Barbapapà
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Personaggi dei Barbapapà, Membri della famiglia Barbapapà]
within: [personaggio-dei-cartoni]

familiar:
  - Barbapapà
  - Barbamamma
  - Barbabella
  - Barbaforte
  - Barbalalla
  - Barbabarba
  - Barbottina
  - Barbazoo
  - Barbabravo
