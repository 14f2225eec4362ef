format: 3
clue: È un tipo di costume da bagno
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Costumi da bagno, Tipi di costume da bagno, Modelli di costumi da bagno]

familiar:
  - bikini: {kind: indumento}
  - costume intero
  - slip
  - boxer: {kind: indumento}
  - due pezzi
  - bermuda: {kind: indumento}
  - pantaloncini

entries:
  - intero: {kind: altro}
  - trikini
  - tankini
  - monokini
  - burkini
  - olimpionico
  - fascia: {kind: indumento}
  - triangolo: {kind: altro}
  - balconcino: {kind: indumento}
  - push-up
  - top: {kind: indumento}
  - culotte
  - shorts
  - calzoncini
  - parigamba
  - jammer: {kind: altro}
  - slippino
  - monospalla
  - vita alta
  - speedo: {kind: altro}

hidden:
  - tanga: {kind: indumento}
  - perizoma
  - brasiliana: {kind: indumento}
  - microkini
  - mankini

disputed:
  - muta: {kind: indumento}
  - pareo
  - topless
  - copricostume
