format: 3
clue: È un canide
coverage: common
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Animali della famiglia del cane, Tipi di canidi]
within: [animale]

familiar:
  - cane
  - lupo: {kind: mammifero}
  - volpe: {kind: mammifero}
  - sciacallo: {kind: mammifero}
  - coyote
  - dingo

entries:
  - licaone
  - fennec
  - crisocione
  - cuon
  - cane procione
  - otocione
  - speoto
  - volpe artica
  - volpe rossa
  - lupo artico
  - enocione
  - cagna
  - lupo grigio
  - lupo rosso
  - lupo etiope
  - sciacallo dorato

disputed:
  - husky: {kind: mammifero}
  - pastore tedesco
  - cane lupo
  - labrador

wrong:
  - iena: {kind: mammifero}
  - orso: {kind: mammifero}
  - procione
