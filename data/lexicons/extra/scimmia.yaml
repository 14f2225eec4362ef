format: 3
clue: È una scimmia
coverage: common
theme: animali
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Tipi di scimmie, Specie di scimmie, Razze di scimmie]
within: [animale]

familiar:
  - gorilla: {kind: mammifero}
  - scimpanzé
  - orango
  - babbuino
  - macaco
  - bertuccia
  - mandrillo
  - gibbone

entries:
  - bonobo
  - cebo
  - cappuccino: {kind: mammifero}
  - scimmia urlatrice
  - scimmia ragno
  - scimmia scoiattolo
  - nasica
  - uistitì
  - tamarino
  - cercopiteco
  - colobo
  - entello
  - langur
  - gelada
  - amadriade: {kind: mammifero}
  - drillo
  - siamango
  - uacari
  - saki
  - callicebo
  - aoto
  - reso: {kind: mammifero}
  - cercocebo
  - rinopiteco
  - marmosetta
  - lemure
  - tarsio
  - lori: {kind: mammifero}
  - galagone
  - aye-aye
  - indri
  - sifaka
  - catta
  - gorilla di montagna
  - macaco giapponese
  - cinopiteco
  - sileno
  - patas
  - mangabey
  - presbite
  - duca
  - scimmia lanosa
  - scimmia leonina
  - scimmia notturna
  - muriqui
  - tamarino imperatore

disputed:
  - uomo: {kind: mammifero}
  - australopiteco
  - scimmia

wrong:
  - bradipo
  - koala
