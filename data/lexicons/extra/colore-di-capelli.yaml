format: 3
clue: È un colore di capelli
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Tinte per capelli]
within: [colore]

familiar:
  - biondo
  - castano
  - nero
  - rosso
  - bianco
  - grigio
  - moro
  - bruno

entries:
  - brizzolato
  - sale e pepe
  - ramato
  - platino
  - biondo cenere
  - dorato
  - miele
  - mogano
  - corvino
  - fulvo
  - tiziano
  - carota: {kind: colore}
  - cioccolato: {kind: colore}
  - nocciola
  - caramello
  - argento
  - canuto
  - ossigenato
  - marrone

disputed:
  - blu
  - rosa
  - viola
  - verde
  - azzurro
  - fucsia: {kind: colore}
  - arancione
