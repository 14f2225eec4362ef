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
  - bleu: {aliases: [bleue]}
  - vert: {aliases: [verte]}
  - jaune
  - noir: {aliases: [noire]}
  - blanc: {aliases: [blanche]}
  - rose
  - orange

entries:
  - gris: {aliases: [grise]}
  - marron
  - violet: {aliases: [violette]}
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
  - or: {aliases: [doré]}
  - argent: {aliases: [argenté]}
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
