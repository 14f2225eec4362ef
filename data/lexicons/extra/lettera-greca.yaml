format: 3
clue: È una lettera dell'alfabeto greco
coverage: complete
theme: parole
difficulty: hard
source: model-written
wordings: [Lettere greche, Alfabeto greco]

familiar:
  - alfa
  - beta
  - gamma
  - delta
  - omega
  - pi
  - epsilon
  - sigma

entries:
  - alpha
  - pi greco
  - zeta
  - eta
  - theta
  - teta
  - iota
  - kappa
  - cappa
  - lambda
  - mi
  - mu: {kind: altro}
  - ni
  - xi
  - omicron
  - rho
  - tau
  - ipsilon
  - upsilon
  - ypsilon
  - phi
  - chi
  - psi

disputed:
  - digamma
  - koppa
  - sampi
