format: 3
clue: È il nome di un colore in francese
coverage: partial
theme: parole
difficulty: hard
source: model-written
inflect: none
wordings: [Colori in francese, Nomi dei colori in francese]

familiar:
  - rouge
  - bleu
  - vert
  - jaune
  - noir
  - blanc
  - rose
  - orange

entries:
  - noire
  - blanche: {kind: altro}
  - gris
  - grise
  - marron
  - violet
  - violette: {kind: altro}
  - brun
  - beige
  - mauve
  - pourpre
  - turquoise
  - bordeaux
  - lilas
  - indigo
  - fuchsia
  - magenta
  - cyan
  - azur
  - or
  - argent
  - ocre
  - ivoire
  - écarlate
  - kaki
  - saumon
  - corail  # ok: spelling
  - crème
  - émeraude
  - bleu marine
  - bleu ciel
