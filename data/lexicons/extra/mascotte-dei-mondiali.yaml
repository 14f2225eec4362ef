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
  - Willie: {aliases: [World Cup Willie], kind: altro}
  - Juanito: {kind: altro}
  - Tip e Tap: {aliases: [Tip, Tap], kind: altro}
  - Gauchito
  - Pique
  - Striker
  - Ato
  - Kaz
  - Nik
  - Spheriks
  - Goleo: {aliases: [Goleo VI]}
  - Pille  # ok: spelling
  - La'eeb
  - Maple
  - Zayu
  - Clutch: {kind: altro}
