format: 3
clue: Ha i buchi
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose bucate, Cose con i fori, È bucherellato]
within: [cosa]

familiar:
  - scolapasta
  - groviera
  - ciambella
  - bottone
  - flauto
  - spugna
  - rete
  - naso
  - calzino
  - colino

entries:
  - emmental
  - grattugia
  - setaccio
  - schiumarola
  - imbuto
  - saliera
  - annaffiatoio
  - doccia
  - lavandino
  - tombino
  - presa
  - serratura
  - ago
  - cintura
  - scarpa
  - maglietta
  - jeans
  - pizzo
  - maschera
  - orecchio
  - anello
  - perlina
  - rondella
  - dado
  - CD
  - disco
  - salvagente
  - canestro
  - racchetta
  - palla da bowling
  - biliardo
  - campo da golf
  - chitarra
  - ocarina
  - fischietto
  - temperino
  - salvadanaio
  - cannuccia
  - tubo
  - bucatini
  - maccheroni
  - tarallo
  - cracker
  - mattone
  - alveare
  - pomice
  - zanzariera
  - cestello
  - strada
  - formaggio
  - passino
  - schiacciapatate
  - pepiera
  - filtro
  - grata
  - griglia
  - retino
  - calza a rete
  - maglia
  - merletto
  - centrino
  - asola
  - occhiello
  - Crocs
  - mattone forato
  - flauto dolce
  - piffero
  - clarinetto
  - oboe
  - armonica
  - sassofono
  - vinile
  - rotolo
  - ciambellone
  - bagel
  - donut
  - rigatoni
  - penne
  - paccheri
  - ditalini
  - favo
  - formicaio
  - vaso
  - vasca
  - scarico
  - soffione della doccia
  - ciabatta elettrica
  - altoparlante
  - foglio ad anelli
  - scheda perforata
  - bersaglio
  - forbici
  - teschio
  - passamontagna
