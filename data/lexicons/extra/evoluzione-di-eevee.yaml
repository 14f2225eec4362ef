format: 3
clue: È un'evoluzione di Eevee
coverage: complete
theme: personaggi
difficulty: hard
source: model-written
wordings: [Evoluzioni di Eevee, Eeveeluzioni]

familiar:
  - Vaporeon
  - Jolteon
  - Flareon
  - Espeon
  - Umbreon
  - Leafeon
  - Glaceon
  - Sylveon
