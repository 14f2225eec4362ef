format: 3
clue: È un colore in inglese
coverage: partial
theme: parole
difficulty: hard
source: model-written
inflect: none
tails: []
wordings: [Colori in inglese, Nomi inglesi dei colori, Nomi dei colori in inglese]

familiar:
  - red
  - blue
  - green
  - yellow
  - black
  - white
  - orange
  - pink
  - purple
  - brown
  - grey
  - silver

entries:
  - gray: {kind: altro}
  - light blue
  - sky blue
  - dark blue
  - navy
  - navy blue
  - azure
  - cyan
  - turquoise
  - teal
  - aquamarine
  - indigo
  - violet
  - lilac
  - lavender
  - magenta
  - fuchsia
  - crimson
  - scarlet
  - maroon
  - burgundy
  - coral
  - salmon
  - peach
  - amber
  - gold
  - bronze
  - beige
  - cream
  - ivory
  - khaki
  - olive
  - lime
  - mint
  - emerald
  - light green
  - dark green

wrong:
  - rosso
  - giallo
  - verde
  - nero
  - bianco
  - azzurro
  - arancione
  - marrone
  - grigio
