format: 3
clue: È un vincitore del Pallone d'oro
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Palloni d'oro, Calciatori che hanno vinto il Pallone d'oro]
within: [campione-dello-sport]

familiar:
  - Lionel Messi
  - Cristiano Ronaldo
  - Roberto Baggio
  - Fabio Cannavaro
  - Michel Platini
  - Zinedine Zidane
  - Kaká
  - Ronaldinho
  - Luka Modrić

entries:
  - Matthews: {kind: sportivo}
  - Di Stéfano: {kind: sportivo}
  - Kopa: {kind: sportivo}
  - Luis Suárez
  - Sivori
  - Masopust
  - Yashin
  - Law: {kind: sportivo}
  - Eusébio: {kind: sportivo}
  - Bobby Charlton
  - Albert
  - George Best
  - Gianni Rivera
  - Gerd Müller
  - Cruijff
  - Beckenbauer
  - Blochin
  - Simonsen
  - Keegan: {kind: sportivo}
  - Rummenigge: {kind: sportivo}
  - Paolo Rossi
  - Belanov
  - Gullit
  - Van Basten
  - Matthäus
  - Papin: {kind: sportivo}
  - Stoichkov: {kind: sportivo}
  - Weah
  - Sammer
  - Rivaldo
  - Figo
  - Owen: {kind: sportivo}
  - Nedved
  - Shevchenko
  - Benzema
  - Rodri
  - Dembélé
  - Putellas
  - Bonmatí
  - Rapinoe
  - Hegerberg

disputed:
  - Maradona: {kind: sportivo}
  - Pelé
