format: 3
clue: È una malattia infantile
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Malattie infantili, Malattie dei bambini, Malattie dell'infanzia]
within: [malattia]

familiar:
  - morbillo
  - varicella
  - rosolia
  - orecchioni: {kind: malattia}
  - scarlattina
  - pertosse

entries:
  - quarta malattia
  - quinta malattia
  - sesta malattia
  - mani-piedi-bocca
  - bocca-mani-piedi
  - poliomielite
  - difterite
  - bronchiolite
  - otite
  - tonsillite
  - acetone: {kind: altro}
  - crosta lattea
  - rachitismo
  - impetigine
  - mughetto: {kind: altro}
  - croup
  - malattia di Kawasaki
  - pediculosi
  - pidocchi: {kind: altro}
  - ossiuriasi
  - ossiuri

disputed:
  - influenza
  - raffreddore
  - mononucleosi
  - meningite
  - gastroenterite
  - asma
  - dermatite
  - colica
