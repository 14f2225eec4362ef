format: 2
clue: È un tempo verbale
coverage: common
theme: parole
difficulty: hard
source: model-written
wordings: [Tempi dei verbi]

familiar:
  - presente
  - imperfetto
  - passato prossimo
  - passato remoto
  - futuro semplice
  - passato

entries:
  - futuro
  - trapassato prossimo
  - trapassato remoto
  - futuro anteriore
  - trapassato
  - indicativo presente
  - congiuntivo presente
  - congiuntivo imperfetto
  - congiuntivo passato
  - congiuntivo trapassato
  - condizionale presente
  - condizionale passato
  - participio presente
  - participio passato
  - infinito presente
  - infinito passato
  - gerundio presente
  - gerundio passato
  - perfetto
  - piuccheperfetto
  - aoristo

disputed:
  - congiuntivo
  - condizionale
  - gerundio
  - infinito
  - participio
  - imperativo
  - indicativo
