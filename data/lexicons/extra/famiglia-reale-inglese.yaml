format: 3
clue: È un membro della famiglia reale inglese
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Reali inglesi, Royal Family, Famiglia reale britannica]

familiar:
  - Elisabetta
  - Carlo
  - William
  - Harry: {kind: personaggio}
  - Kate
  - Diana
  - Camilla
  - Meghan

entries:
  - Elisabetta II
  - Carlo III: {kind: altro}
  - Re Carlo
  - Kate Middleton: {kind: altro}
  - Lady Diana
  - Meghan Markle: {kind: altro}
  - Filippo: {kind: personaggio}
  - George
  - Charlotte
  - Louis
  - Archie
  - Lilibet
  - Anna
  - Andrea
  - Edoardo
  - Margaret
  - Beatrice
  - Eugenia
  - Sarah Ferguson
  - Sophie
  - Zara
  - Giorgio VI
  - Regina Madre
  - Vittoria
