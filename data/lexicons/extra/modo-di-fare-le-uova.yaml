format: 3
clue: È un modo di cucinare le uova
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Modi di fare le uova, Cotture dell'uovo]

familiar:
  - sode
  - strapazzate
  - frittata
  - all'occhio di bue
  - al tegamino
  - alla coque
  - in camicia
  - omelette
  - fritte

entries:
  - barzotte
  - alla Benedict
  - in purgatorio
  - ripiene
  - in cocotte
  - al forno
  - al pomodoro
  - alla Bismarck
  - con bacon
  - sbattute
  - zabaione
  - tortilla: {kind: piatto}
  - shakshuka
  - alla scozzese
  - mimosa
  - marinate
  - stracciatella: {kind: piatto}
  - soufflé: {kind: piatto}
  - carbonara
  - quiche
  - crude
