format: 3
clue: Si compra dal fornaio
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [thing]
wordings: [Si compra in panetteria, Si compra dal panettiere, Si trova in panificio]
within: [cosa]

familiar:
  - pane
  - focaccia: {kind: pane}
  - pizza
  - panino
  - grissini
  - biscotti
  - brioche
  - baguette
  - pizzette
  - torta

entries:
  - cornetto
  - rosetta: {kind: pane}
  - michetta
  - ciabatta: {kind: pane}
  - filone: {kind: pane}
  - pagnotta
  - sfilatino
  - pane integrale
  - pancarré
  - schiacciata: {kind: pane}
  - taralli
  - friselle
  - cracker
  - fette biscottate
  - piadina: {kind: pane}
  - farinata
  - panzerotto
  - calzone
  - salatini
  - torta salata
  - crostata
  - ciambella
  - bombolone
  - maritozzo
  - muffin
  - strudel
  - chiacchiere
  - panettone
  - colomba
  - pangrattato
  - farina
  - lievito
  - latte
  - pasta fresca
  - pane di segale
  - pane ai cereali
  - pane di Altamura
  - pane arabo
  - pane carasau
  - pane azzimo
  - pan bauletto
  - pan brioche
  - filoncino
  - francesino
  - bocconcino
  - biova
  - mantovana
  - tartaruga
  - mafalda
  - treccia
  - pane casereccio
  - puccia
  - tigella
  - crescia  # ok: spelling
  - rustico
  - brezel
  - bagel
  - croissant
  - krapfen
  - girella
  - veneziana
