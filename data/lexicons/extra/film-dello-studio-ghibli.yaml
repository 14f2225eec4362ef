format: 3
clue: È un film dello Studio Ghibli
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Film Ghibli, Film d'animazione dello Studio Ghibli]
within: [film, cartone-animato]

familiar:
  - La città incantata
  - Il mio vicino Totoro
  - Il castello errante di Howl
  - Principessa Mononoke: {kind: titolo}
  - Ponyo sulla scogliera

entries:
  - Kiki - Consegne a domicilio
  - Porco Rosso: {kind: titolo}
  - Laputa: {kind: titolo}
  - Nausicaä della Valle del vento
  - Si alza il vento
  - Il ragazzo e l'airone
  - Una tomba per le lucciole
  - Arrietty: {kind: titolo}
  - Pom Poko
  - Pioggia di ricordi
  - I sospiri del mio cuore
  - La ricompensa del gatto
  - I racconti di Terramare
  - La collina dei papaveri
  - La storia della Principessa Splendente
  - Quando c'era Marnie
  - I miei vicini Yamada
  - Earwig e la strega
