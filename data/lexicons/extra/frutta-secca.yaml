format: 3
clue: È frutta secca
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Tipi di frutta secca, Frutta secca e a guscio]
within: [cibo]

familiar:
  - noce: {kind: frutto}
  - nocciola: {kind: frutto}
  - mandorla
  - pistacchio: {kind: frutto}
  - arachide: {kind: frutto}
  - pinolo
  - anacardo

entries:
  - castagna
  - noce pecan
  - macadamia: {kind: frutto}
  - noce del Brasile: {kind: frutto}
  - dattero: {kind: frutto}
  - fico secco
  - uvetta
  - prugna secca
  - albicocca secca
  - castagna secca
  - mirtillo secco
  - mela essiccata
  - banana essiccata
  - bacca di goji

disputed:
  - cocco: {kind: frutto}
  - fico: {kind: frutto}
  - prugna: {kind: frutto}
  - albicocca: {kind: frutto}
  - semi di zucca
  - semi di girasole
  - carruba
  - lupino
  - ghianda
  - noce moscata
  - sesamo
  - marrone: {kind: frutto}
  - zenzero
  - ananas: {kind: frutto}
  - mango: {kind: frutto}
  - papaya
  - banana
