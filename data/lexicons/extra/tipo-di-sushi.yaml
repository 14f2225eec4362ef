format: 3
clue: È un tipo di sushi
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Nomi di sushi, Pezzi di sushi, Varietà di sushi]
within: [cosa]

familiar:
  - nigiri
  - uramaki
  - hosomaki
  - temaki
  - maki
  - sashimi

entries:
  - makizushi
  - futomaki
  - gunkan
  - chirashi
  - inari
  - oshizushi
  - temari
  - California roll
  - dragon roll
  - rainbow roll
  - tiger roll
  - Philadelphia roll
  - kappamaki
  - tekkamaki
  - narezushi
  - roll

disputed:
  - onigiri
  - tartare: {kind: piatto}
  - tataki
  - salmone
  - tonno
  - gambero
  - tempura
