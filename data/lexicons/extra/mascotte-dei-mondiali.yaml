format: 3
clue: È una mascotte dei Mondiali di calcio
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Mascotte dei Mondiali, Mascotte dei Mondiali di calcio, Mascotte della Coppa del mondo]

familiar:
  - Ciao: {kind: altro}
  - Naranjito
  - Footix
  - Zakumi
  - Fuleco
  - Zabivaka

entries:
  - Willie: {kind: altro}
  - World Cup Willie
  - Juanito: {kind: altro}
  - Tip e Tap: {kind: altro}
  - Tip: {kind: altro}
  - Tap: {kind: altro}
  - Gauchito
  - Pique
  - Striker
  - Ato
  - Kaz
  - Nik
  - Spheriks
  - Goleo
  - Pille  # ok: spelling
  - La'eeb
  - Maple
  - Zayu
  - Clutch: {kind: altro}
