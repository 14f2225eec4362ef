format: 2
clue: Va in coppia
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose in coppia, Cose che vanno a paia, Cose che si usano in coppia, "Un paio di…", Cose che vanno a due a due]

familiar:
  - scarpe
  - calzini
  - guanti
  - orecchini
  - occhi
  - orecchie
  - mani
  - piedi
  - gemelli
  - sci

entries:
  - calze
  - stivali
  - ciabatte
  - sandali
  - pattini
  - pinne
  - lacci
  - braccioli
  - guantoni
  - ginocchiere
  - parastinchi
  - bretelle
  - maniche
  - occhiali
  - lenti a contatto
  - forbici
  - pantaloni
  - auricolari
  - casse
  - bacchette
  - remi
  - pedali
  - stampelle
  - trampoli
  - racchette
  - ferri da maglia
  - dadi
  - nacchere
  - maracas
  - piatti
  - manette
  - fedi
  - fari
  - binari
  - parentesi
  - virgolette
  - gambe
  - braccia
  - ginocchia
  - gomiti
  - spalle
  - labbra
  - narici
  - sopracciglia
  - polmoni
  - reni
  - ali
  - corna
  - sposi
  - fidanzati
  - genitori
  - carabinieri
  - sale e pepe
