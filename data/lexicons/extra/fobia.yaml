format: 2
clue: È una fobia
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Nomi di fobie, Tipi di fobie]

familiar:
  - claustrofobia
  - aracnofobia
  - agorafobia
  - acrofobia

entries:
  - aerofobia
  - idrofobia
  - talassofobia
  - nictofobia
  - ofidiofobia
  - cinofobia
  - ailurofobia
  - entomofobia
  - ornitofobia
  - zoofobia
  - emofobia
  - emetofobia
  - belonefobia
  - tripofobia
  - coulrofobia
  - misofobia
  - rupofobia
  - brontofobia
  - pirofobia
  - tanatofobia
  - glossofobia
  - nomofobia
  - amaxofobia
  - fobia sociale
  - xenofobia
  - fotofobia
