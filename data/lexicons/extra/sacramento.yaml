format: 3
clue: È un sacramento
coverage: complete
theme: scienza
difficulty: hard
source: model-written
wordings: [I sette sacramenti, Sacramenti della Chiesa, Sacramenti cattolici, Sacramenti della Chiesa cattolica]

familiar:
  - battesimo
  - comunione
  - cresima
  - matrimonio
  - confessione
  - unzione degli infermi
  - ordine

entries:
  - eucaristia
  - eucarestia
  - prima comunione: {kind: altro}
  - confermazione
  - penitenza
  - riconciliazione
  - ordine sacro
  - ordinazione
  - sacerdozio
  - nozze
  - prima confessione
  - olio santo
  - ordinazione sacerdotale
