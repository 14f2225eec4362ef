format: 3
clue: È un equino
coverage: common
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Equidi, Animali della famiglia del cavallo]
within: [animale]

familiar:
  - cavallo: {kind: mammifero}
  - asino: {kind: mammifero}
  - zebra: {kind: mammifero}
  - mulo
  - pony

entries:
  - ciuco
  - bardotto
  - onagro: {kind: mammifero}
  - emione
  - kiang
  - quagga
  - tarpan
  - puledro
  - stallone
  - giumenta
  - cavalla
  - cavallo di Przewalski
  - mustang: {kind: mammifero}
  - purosangue
  - zebrallo
  - cavallino
  - asino selvatico
  - zebra di Grevy

disputed:
  - unicorno: {kind: altro}
  - ronzino
  - destriero

wrong:
  - cammello: {kind: mammifero}
  - giraffa: {kind: mammifero}
