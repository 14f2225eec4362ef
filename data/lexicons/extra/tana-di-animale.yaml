format: 3
clue: È la tana o il rifugio di un animale
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Tane e rifugi degli animali, Tane e case degli animali, Case degli animali, Dimore degli animali]

familiar:
  - tana: {kind: paesaggio}
  - nido: {kind: edificio}
  - cuccia: {kind: struttura}
  - alveare
  - stalla: {kind: edificio}
  - pollaio: {kind: struttura}
  - formicaio
  - grotta: {kind: paesaggio}
  - ovile: {kind: struttura}
  - porcile: {kind: struttura}

entries:
  - arnia: {kind: altro}
  - favo: {kind: altro}
  - vespaio
  - termitaio
  - ragnatela
  - covo: {kind: luogo}
  - covile
  - caverna: {kind: paesaggio}
  - antro
  - buca: {kind: luogo}
  - buco: {kind: luogo}
  - cunicolo: {kind: luogo}
  - galleria: {kind: luogo}
  - tronco: {kind: altro}
  - albero: {kind: altro}
  - cespuglio: {kind: altro}
  - diga
  - guscio: {kind: altro}
  - conchiglia: {kind: altro}
  - bozzolo: {kind: altro}
  - scuderia: {kind: edificio}
  - box: {kind: luogo}
  - recinto
  - gabbia: {kind: struttura}
  - voliera: {kind: struttura}
  - acquario: {kind: edificio}
  - terrario
  - boccia: {kind: altro}
  - canile
  - gattile
  - conigliera
  - colombaia: {kind: struttura}
  - piccionaia: {kind: altro}
  - stia
  - porcilaia
  - stabbio
  - stazzo
  - lettiera: {kind: altro}
  - giaciglio: {kind: altro}
  - anfratto
  - scoglio: {kind: paesaggio}
  - barriera corallina
  - anemone

disputed:
  - stagno: {kind: paesaggio}
  - fienile: {kind: edificio}
  - marsupio: {kind: altro}
  - zoo: {kind: luogo}
