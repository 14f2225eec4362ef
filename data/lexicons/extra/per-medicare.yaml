format: 3
clue: Serve per medicare
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Cose per medicare una ferita, Materiale per medicazioni]
within: [cosa]

familiar:
  - cerotto
  - garza
  - benda
  - disinfettante
  - cotone
  - acqua ossigenata
  - pomata

entries:
  - forbici
  - guanto
  - ghiaccio
  - ovatta
  - pinzetta
  - alcol
  - tintura di iodio
  - mercurocromo
  - soluzione fisiologica
  - rete elastica
  - stecca
  - tampone
  - compressa
  - fascia
  - Betadine
  - Amuchina
  - antisettico
  - crema
  - unguento
  - steri-strip
  - ago
  - punti
  - acqua
  - laccio emostatico
