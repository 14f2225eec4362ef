format: 3
clue: È un animale fantastico
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Animale immaginario, Animale leggendario, Animale di fantasia, Animale che non esiste, Bestia fantastica]
within: [creatura-fantastica]

familiar:
  - drago: {kind: creatura}
  - unicorno
  - fenice: {kind: creatura}
  - grifone: {kind: creatura}
  - Pegaso
  - ippogrifo
  - Cerbero
  - Idra
  - Chimera
  - basilisco
  - mostro di Loch Ness

entries:
  - cavallo alato
  - Nessie
  - Kraken
  - Leviatano
  - serpente marino: {kind: creatura}
  - manticora
  - viverna
  - Sfinge
  - yeti
  - Bigfoot
  - chupacabra
  - roc
  - coccatrice
  - anfisbena: {kind: creatura}
  - catoblepa
  - kelpie
  - kitsune
  - Fenrir
  - dahu
  - jackalope
  - Snaso
  - Thestral
  - Asticello
  - acromantula
  - Stregatto
  - Bianconiglio
  - Fortunadrago
  - Marsupilami
  - Gruffalò
  - Godzilla
  - King Kong
  - Minotauro
  - centauro: {kind: creatura}
  - arpia
  - lupo mannaro

disputed:
  - sirena: {kind: creatura}
  - Pikachu
  - Totoro
  - troll
  - fauno

wrong:
  - fata
  - strega: {kind: creatura}
  - elfo
  - fantasma
  - mago: {kind: creatura}
