format: 3
clue: Lascia macchie
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose che macchiano, Sostanze che macchiano, Macchia i vestiti]

familiar:
  - sugo
  - vino
  - caffè
  - olio
  - inchiostro
  - cioccolato
  - erba
  - fango
  - sangue
  - pennarello
  - gelato

entries:
  - pomodoro
  - ragù
  - pesto
  - salsa
  - ketchup
  - maionese
  - burro
  - grasso
  - uovo
  - tè
  - latte
  - succo
  - Coca-Cola
  - marmellata
  - Nutella
  - frutta
  - ciliegia
  - fragola
  - mora
  - mirtillo
  - barbabietola
  - curcuma
  - zafferano
  - penna
  - vernice
  - pittura
  - tempera
  - colorante
  - tintura
  - rossetto
  - fondotinta
  - smalto
  - dentifricio
  - sudore
  - pipì
  - candeggina
  - ruggine
  - catrame
  - petrolio
  - carbone
  - terra
  - cera
  - colla
  - muffa
