format: 3
clue: È una forma in cui si prende un medicinale
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Forme dei medicinali, Forme farmaceutiche, Formati dei farmaci]

familiar:
  - pastiglia: {kind: medicina}
  - compressa: {kind: medicina}
  - pillola: {kind: medicina}
  - sciroppo: {kind: medicina}
  - gocce: {kind: medicina}
  - pomata: {kind: medicina}
  - supposta: {kind: medicina}
  - capsula: {kind: medicina}
  - bustina: {kind: altro}
  - spray: {kind: medicina}

entries:
  - crema: {kind: medicina}
  - gel: {kind: medicina}
  - unguento: {kind: medicina}
  - lozione: {kind: medicina}
  - pasta: {kind: altro}
  - polvere: {kind: altro}
  - granulato: {kind: altro}
  - fiala: {kind: medicina}
  - iniezione: {kind: medicina}
  - puntura: {kind: medicina}
  - flebo
  - cerotto
  - collirio
  - collutorio: {kind: medicina}
  - aerosol: {kind: medicina}
  - inalatore: {kind: medicina}
  - ovulo: {kind: medicina}
  - confetto: {kind: medicina}
  - pasticca: {kind: altro}
  - compressa effervescente
  - soluzione: {kind: altro}
  - sospensione: {kind: altro}
  - emulsione: {kind: altro}
  - schiuma: {kind: altro}
  - tintura: {kind: medicina}
  - clistere
  - microclisma: {kind: altro}
  - lavanda: {kind: medicina}
  - granuli: {kind: altro}
  - flaconcino: {kind: altro}
  - cachet: {kind: altro}
  - gomma da masticare: {kind: altro}
  - tisana: {kind: altro}
  - balsamo: {kind: medicina}
  - siringa: {kind: medicina}
  - perla: {kind: altro}
