format: 2
clue: È una figura retorica
coverage: common
theme: parole
difficulty: hard
source: model-written
wordings: [Figure retoriche della poesia, Tipi di figure retoriche, Figure stilistiche, Figure di stile]

familiar:
  - metafora
  - similitudine
  - onomatopea
  - allitterazione
  - ossimoro
  - iperbole
  - personificazione
  - anafora

entries:
  - metonimia
  - sineddoche
  - sinestesia
  - allegoria
  - antitesi
  - chiasmo
  - climax
  - anticlimax
  - litote
  - eufemismo
  - perifrasi
  - antonomasia
  - ironia
  - antifrasi
  - paradosso
  - enjambement
  - assonanza
  - consonanza
  - paronomasia
  - anastrofe
  - iperbato
  - ellissi
  - zeugma
  - asindeto
  - polisindeto
  - epifora
  - anadiplosi
  - epanalessi
  - poliptoto
  - apostrofe
  - prosopopea
  - preterizione
  - reticenza
  - pleonasmo
  - anacoluto
  - ipallage
  - endiadi
  - analogia
  - enumerazione
  - accumulazione
  - parallelismo
  - domanda retorica
  - omoteleuto
  - catacresi
  - adynaton
  - figura etimologica
  - inversione
  - ripetizione
  - paragone
  - sarcasmo

disputed:
  - rima
  - simbolo
  - analessi
  - prolessi
  - elisione
  - sinalefe
