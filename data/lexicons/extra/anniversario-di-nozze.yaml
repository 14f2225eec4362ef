format: 2
clue: È un anniversario di matrimonio
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Anniversari di nozze, Nomi degli anniversari di nozze, "Nozze di…"]

familiar:
  - nozze d'oro
  - nozze d'argento
  - nozze di diamante
  - nozze di platino

entries:
  - oro
  - argento
  - diamante
  - platino
  - nozze di carta
  - carta
  - nozze di cotone
  - cotone
  - nozze di cuoio
  - cuoio
  - nozze di legno
  - legno
  - nozze di seta
  - seta
  - nozze di lana
  - lana
  - nozze di bronzo
  - bronzo
  - nozze di rame
  - rame
  - nozze di stagno
  - stagno
  - nozze di acciaio
  - acciaio
  - nozze di ferro
  - ferro
  - nozze di avorio
  - avorio
  - nozze di cristallo
  - cristallo
  - nozze di porcellana
  - porcellana
  - nozze di perla
  - perla
  - nozze di corallo
  - corallo
  - nozze di rubino
  - rubino
  - nozze di zaffiro
  - zaffiro
  - nozze di smeraldo
  - smeraldo
