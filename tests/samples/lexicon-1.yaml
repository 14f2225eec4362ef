format: 1
id: bestia
clue: È una bestia
coverage: common
theme: animali
difficulty: easy
source: model-written
inflect: plural
nouns: [bestia]
tails: [colour]
includes: [razza-di-gatti]
disjoint: [frutto]

familiar:
  - lupo: {feminine: [lupa]}
entries:
  - bue: {forms: [buoi]}
  - asino: {aliases: [somaro], inflect: gender}
hidden:
  - pantegana
disputed:
  - drago
wrong:
  - lupo di mare
remove:
  - siamese
