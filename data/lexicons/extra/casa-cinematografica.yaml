format: 3
clue: È una casa di produzione cinematografica
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Case cinematografiche, Studi cinematografici]

familiar:
  - Disney: {kind: marca}
  - Warner Bros.
  - Universal
  - Paramount
  - Pixar
  - DreamWorks
  - "20th Century Fox"
  - Marvel

entries:
  - Warner
  - Fox: {kind: marca}
  - Columbia: {kind: marca}
  - Sony Pictures
  - Sony
  - Metro-Goldwyn-Mayer
  - Lucasfilm
  - Lionsgate
  - Miramax
  - New Line
  - A24
  - Illumination
  - Studio Ghibli
  - Blumhouse
  - Legendary
  - Amblin
  - United Artists
  - RKO
  - Netflix
  - Medusa
  - Rai Cinema
  - Titanus
  - Filmauro
  - Cattleya
  - Fandango
  - Lucky Red
  - Cecchi Gori
  - Gaumont
  - Pathé
  - Cinecittà
