format: 3
clue: È un gatto famoso
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Gatti dei cartoni animati, Gatti dei cartoni e dei film, Gatti celebri, Gatti famosi dei cartoni]

familiar:
  - Garfield
  - Tom
  - Silvestro: {kind: personaggio}
  - Gatto con gli stivali
  - Hello Kitty
  - Doraemon
  - Stregatto: {kind: personaggio}
  - Romeo
  - Duchessa
  - Felix: {kind: personaggio}

entries:
  - Minou
  - Matisse: {kind: personaggio}
  - Bizet: {kind: personaggio}
  - Scat Cat
  - Figaro
  - Lucifero
  - Birba
  - Oliver: {kind: personaggio}
  - Gambadilegno
  - Isidoro
  - Top Cat
  - Salem
  - Luna: {kind: personaggio}
  - Artemis
  - Giuliano
  - Zorba
  - Grattastinchi
  - Palla di Neve
  - Grattachecca
  - Meowth
  - Gumball
  - Oggy
  - Jiji
  - Lampo
  - Milady
  - Pilou
  - Polpetta
  - Grumpy Cat
