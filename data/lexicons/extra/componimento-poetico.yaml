format: 3
clue: È un tipo di poesia
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Componimenti poetici, Forme poetiche]

familiar:
  - sonetto
  - ode
  - filastrocca
  - ballata
  - poema
  - haiku
  - canzone

entries:
  - inno
  - elegia
  - madrigale
  - epigramma
  - idillio
  - egloga
  - carme
  - lauda: {kind: altro}
  - cantico
  - sestina
  - stornello
  - strambotto
  - limerick
  - acrostico
  - calligramma
  - lirica
  - satira
  - ninna nanna
