format: 3
clue: È un fiore di montagna
coverage: partial
theme: piante
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Fiori alpini, Flora alpina]
within: [pianta]

familiar:
  - stella alpina
  - genziana
  - rododendro
  - bucaneve
  - ciclamino
  - genzianella

entries:
  - arnica
  - crocus
  - erica
  - anemone
  - botton d'oro
  - campanula
  - giglio martagone
  - giglio
  - nigritella
  - soldanella
  - sassifraga
  - primula
  - narciso
  - aquilegia
  - carlina
  - cardo
  - genepì
  - aconito
  - elleboro
  - scarpetta di Venere
  - nontiscordardimé
  - ranuncolo
  - viola
  - pulsatilla
  - astro alpino
  - mughetto
  - margherita
  - orchidea
  - rosa canina
  - giglio rosso
  - papavero alpino
  - camedrio alpino
  - androsace
  - silene
  - semprevivo
  - epilobio
  - eringio
  - achillea
  - alchemilla
  - potentilla
  - dafne
  - digitale
  - fiordaliso
  - peonia
