format: 3
clue: È un personaggio di Twilight
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Twilight]

familiar:
  - Bella
  - Edward
  - Jacob: {kind: personaggio}
  - Alice: {kind: personaggio}
  - Carlisle

entries:
  - Esme
  - Rosalie
  - Emmett
  - Jasper
  - Renesmee
  - Charlie: {kind: personaggio}
  - Victoria
  - James: {kind: personaggio}
  - Laurent
  - Aro: {kind: altro}
  - Caius
  - Marcus: {kind: personaggio}
  - Jane
  - Sam: {kind: personaggio}
  - Seth
  - Leah
  - Billy
  - Jessica
  - Mike: {kind: personaggio}
