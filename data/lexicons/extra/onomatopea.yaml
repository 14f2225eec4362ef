format: 3
clue: È un'onomatopea
coverage: partial
theme: parole
difficulty: hard
source: model-written
wordings: [Parole onomatopeiche, Suoni dei fumetti, Suoni onomatopeici]

familiar:
  - bau
  - miao
  - bum
  - splash
  - tic tac
  - din don
  - toc toc
  - drin
  - bang
  - chicchirichì

entries:
  - boom
  - muu
  - bee
  - cip cip
  - coccodè
  - qua qua: {kind: suono}
  - cra cra
  - grr
  - zzz
  - crash
  - crac
  - clic
  - ciak
  - ciuf ciuf
  - brum
  - bip
  - etciù
  - gnam
  - glu glu
  - gulp
  - sigh
  - sob
  - slurp
  - smack
  - splat
  - sbam
  - puff
  - pum
  - patatrac
  - plin: {kind: altro}
  - ronf
  - brr
  - clap
  - zac
  - fruscio
  - ronzio
  - ticchettio
  - tintinnio
  - rimbombo
