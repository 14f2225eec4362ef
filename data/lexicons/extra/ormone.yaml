format: 2
clue: È un ormone
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Nomi di ormoni, Ormoni del corpo umano]

familiar:
  - adrenalina
  - insulina
  - testosterone
  - estrogeno
  - cortisolo
  - progesterone

entries:
  - melatonina
  - ossitocina
  - serotonina
  - dopamina
  - endorfina
  - noradrenalina
  - glucagone
  - prolattina
  - tiroxina
  - somatotropina
  - aldosterone
  - vasopressina
  - leptina
  - grelina
  - calcitonina
  - estradiolo
  - eritropoietina
  - cortisone
