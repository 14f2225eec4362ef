format: 3
clue: Si butta nell'umido
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
tails: [free]
wordings: [Cose che si buttano nell'umido, Rifiuti organici, Rifiuti umidi, Va nell'umido, Si butta nell'organico]

familiar:
  - buccia
  - avanzi
  - torsolo
  - guscio d'uovo
  - fondi di caffè
  - pane
  - frutta
  - verdura
  - lisca
  - osso

entries:
  - scarti
  - cibo
  - briciole
  - crosta
  - nocciolo
  - seme
  - pasta
  - riso
  - pizza
  - carne
  - pollo
  - pesce
  - salume
  - formaggio
  - uovo
  - insalata
  - patata
  - carota
  - pomodoro
  - mela
  - pera
  - banana
  - arancia
  - biscotto
  - bustina del tè
  - caffè
  - tovagliolo di carta
  - fazzoletto di carta
  - stuzzicadenti
  - fiore
  - foglia
  - erba
  - cenere
