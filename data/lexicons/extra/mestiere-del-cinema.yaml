format: 3
clue: È un mestiere del cinema
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Professioni del cinema, Chi lavora a un film, Lavori sul set]
within: [mestiere]

familiar:
  - attore
  - regista
  - produttore
  - sceneggiatore
  - cameraman
  - truccatore
  - costumista
  - doppiatore
  - comparsa
  - stuntman

entries:
  - operatore: {kind: mestiere}
  - cascatore
  - controfigura
  - scenografo
  - montatore
  - fonico
  - microfonista
  - direttore della fotografia
  - aiuto regista
  - ciacchista
  - segretaria di edizione
  - macchinista
  - elettricista
  - attrezzista
  - parrucchiere
  - sarto
  - compositore
  - coreografo
  - rumorista
  - animatore
  - tecnico delle luci
  - tecnico degli effetti speciali
  - direttore del casting
  - fotografo di scena
  - agente
  - distributore
  - proiezionista
  - critico
  - attrice
  - figurante
  - caratterista
  - soggettista
  - dialoghista
  - autore
  - musicista
  - arredatore
  - trovarobe
  - acconciatore
  - colorista
  - disegnatore
  - sottotitolatore
  - runner
