format: 3
clue: È un popolo barbaro
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Popolazioni barbariche, Barbari, Popoli delle invasioni barbariche]

familiar:
  - Unni
  - Vandali
  - Visigoti
  - Ostrogoti
  - Longobardi
  - Goti
  - Franchi

entries:
  - Angli
  - Sassoni
  - Juti
  - Burgundi
  - Alemanni
  - Svevi
  - Alani
  - Eruli
  - Gepidi
  - Avari
  - Ungari
  - Cimbri
  - Teutoni
  - Marcomanni
  - Quadi
  - Germani
  - Galli
  - Celti
  - Vichinghi
  - Normanni
  - Sarmati
  - Slavi
  - Bulgari: {kind: altro}
  - Pitti
  - Turingi
