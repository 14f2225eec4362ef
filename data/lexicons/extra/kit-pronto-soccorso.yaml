format: 3
clue: Si trova nella cassetta del pronto soccorso
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
tails: [thing]
wordings: [Kit di pronto soccorso, Nel kit di primo soccorso, Cose nella valigetta del pronto soccorso]
within: [cosa]

familiar:
  - cerotto
  - garza
  - benda
  - disinfettante
  - cotone
  - forbici
  - termometro
  - acqua ossigenata
  - guanti
  - ghiaccio

entries:
  - ovatta
  - pinzetta
  - siringa
  - laccio emostatico
  - alcol
  - tintura di iodio
  - mercurocromo
  - soluzione fisiologica
  - pomata
  - collirio
  - antidolorifico
  - aspirina
  - paracetamolo
  - antistaminico
  - ammoniaca
  - salviette
  - mascherina
  - coperta termica
  - telo sterile
  - fascia elastica
  - rete elastica
  - stecca
  - spilla da balia
  - nastro adesivo
  - tampone
  - compressa
  - sfigmomanometro
  - saturimetro
  - visiera
  - bendaggio
  - fascia
  - cotone idrofilo
  - ghiaccio istantaneo
  - Betadine
  - Amuchina
  - antisettico
  - igienizzante
  - crema
  - unguento
  - arnica
  - cortisone
  - analgesico
  - antinfiammatorio
  - antipiretico
  - ibuprofene
  - Tachipirina
  - medicine
  - adrenalina
  - steri-strip
  - ago
  - bisturi
  - abbassalingua
  - torcia
