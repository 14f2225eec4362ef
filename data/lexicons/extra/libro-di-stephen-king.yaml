format: 3
clue: È un libro di Stephen King
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Romanzi di Stephen King, Opere di Stephen King]
within: [libro]

familiar:
  - It: {kind: titolo}
  - Shining
  - Carrie: {kind: titolo}
  - Misery
  - Il miglio verde
  - Pet Sematary

entries:
  - Cujo
  - Christine: {kind: titolo}
  - L'ombra dello scorpione
  - Le notti di Salem
  - La zona morta
  - L'incendiaria
  - La torre nera
  - Stagioni diverse
  - Cose preziose
  - Dolores Claiborne
  - Il gioco di Gerald
  - Insomnia
  - Desperation
  - Mucchio d'ossa
  - L'acchiappasogni
  - Cell
  - Duma Key
  - The Dome
  - "22/11/'63"
  - Doctor Sleep
  - Joyland
  - Mr. Mercedes
  - Revival
  - The Outsider
  - L'istituto
  - Billy Summers
  - Fairy Tale
  - Holly
  - La lunga marcia
  - L'uomo in fuga
  - La metà oscura
  - Il talismano
  - Gli occhi del drago
  - A volte ritornano
  - On Writing
