format: 3
clue: È un personaggio del Signore degli Anelli
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Il Signore degli Anelli]

familiar:
  - Frodo
  - Gandalf
  - Gollum
  - Aragorn
  - Legolas
  - Sam: {kind: personaggio}
  - Gimli
  - Sauron
  - Bilbo
  - Saruman

entries:
  - Frodo Baggins
  - Sméagol
  - Samvise Gamgee
  - Bilbo Baggins
  - Merry
  - Pipino
  - Boromir
  - Faramir
  - Denethor
  - Arwen
  - Elrond
  - Galadriel
  - Celeborn
  - Théoden
  - Éowyn
  - Éomer
  - Vermilinguo
  - Grima
  - Barbalbero
  - Tom Bombadil
  - Isildur
  - Elendil
  - Haldir
  - Glorfindel
  - Radagast
  - Shelob
  - Balrog
  - Re Stregone di Angmar
  - Nazgûl
  - Ombromanto
  - Rosie Cotton
  - Déagol

disputed:
  - Thorin
  - Smaug
  - Thranduil
