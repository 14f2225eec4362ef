format: 3
clue: È un gas nobile
coverage: complete
theme: scienza
difficulty: hard
source: model-written
wordings: [Gas rari, Elementi del gruppo dei gas nobili]

familiar:
  - elio
  - neon: {kind: sostanza}
  - argon
  - kripton
  - xeno: {kind: sostanza}
  - radon

entries:
  - rado
  - oganesson
  - oganesso
