format: 3
clue: È un attrezzo della ginnastica artistica o ritmica
coverage: common
theme: svago
difficulty: hard
source: model-written
wordings: [Attrezzi della ginnastica, Attrezzi ginnici]
within: [cosa]

familiar:
  - trave
  - anelli
  - parallele
  - sbarra
  - cavallo
  - nastro
  - cerchio
  - palla
  - clavette
  - fune

entries:
  - cavallo con maniglie
  - corda
  - parallele asimmetriche
  - volteggio
  - corpo libero
  - trampolino
  - pedana
  - tappeto elastico
  - cavallina
  - spalliera
  - quadro svedese
  - pertica
  - materassino
  - tappetino
  - materasso
  - tappeto
  - asse di equilibrio
  - fungo
  - bacchetta

disputed:
  - pesi
  - manubrio
  - elastico
  - step
  - panca
  - bilanciere
  - cyclette
  - tapis roulant
