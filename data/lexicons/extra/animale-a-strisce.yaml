format: 3
clue: È un animale a strisce
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Animali a strisce, Animali con le strisce]
within: [animale]

familiar:
  - zebra: {kind: mammifero}
  - tigre: {kind: mammifero}
  - ape: {kind: insetto}
  - vespa: {kind: insetto}
  - pesce pagliaccio: {kind: pesce}
  - puzzola
  - tasso: {kind: mammifero}
  - gatto: {kind: mammifero}

entries:
  - calabrone: {kind: insetto}
  - bombo: {kind: insetto}
  - okapi
  - iena striata
  - iena: {kind: mammifero}
  - lemure
  - procione: {kind: mammifero}
  - moffetta
  - tamia
  - bongo: {kind: mammifero}
  - kudu
  - nyala: {kind: mammifero}
  - quagga
  - tilacino
  - numbat
  - soriano: {kind: mammifero}
  - gatto tigrato
  - gatto selvatico
  - serpente corallo
  - zanzara tigre
  - dorifora
  - pesce zebra
  - pesce angelo
  - pesce farfalla
  - pesce pilota
  - pesce leone
  - scalare: {kind: pesce}
  - squalo tigre
  - sgombro: {kind: pesce}
  - mormora
  - persico: {kind: pesce}
  - salpa
  - sarago
  - nautilo
  - upupa
  - ragno vespa
  - mangusta striata
  - cinghialetto

disputed:
  - serpente: {kind: rettile}
  - bruco: {kind: insetto}
  - scoiattolo: {kind: mammifero}
  - cinghiale: {kind: mammifero}
  - panda rosso
  - farfalla: {kind: insetto}
