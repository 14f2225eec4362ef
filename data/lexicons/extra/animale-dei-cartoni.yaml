format: 3
clue: È un animale dei cartoni animati
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Animali dei cartoni animati, Animali dei cartoni, Animali famosi dei cartoni animati]

familiar:
  - Topolino
  - Paperino
  - Simba
  - Nemo
  - Bambi
  - Dumbo
  - Peppa Pig
  - Tom
  - Jerry
  - Winnie the Pooh
  - Scooby-Doo
  - Gatto Silvestro

entries:
  - Minni
  - Pippo
  - Pluto
  - Paperina
  - Zio Paperone
  - Cip
  - Ciop
  - Bugs Bunny
  - Daffy Duck
  - Titti
  - Willy il Coyote
  - Beep Beep
  - Speedy Gonzales
  - Taz
  - Yoghi
  - Pantera Rosa
  - Snoopy
  - Garfield
  - Doraemon
  - Hello Kitty
  - Pimpa
  - Calimero
  - Ape Maia
  - Bluey
  - Tigro
  - Pimpi
  - Ih-Oh
  - Nala
  - Mufasa
  - Scar
  - Timon
  - Pumbaa
  - Baloo
  - Bagheera
  - Shere Khan
  - Dory
  - Sebastian
  - Flounder
  - Lilli
  - Pongo
  - Romeo
  - Tippete
  - Stregatto
  - Bianconiglio
  - Grillo Parlante
  - Remy
  - Ciuchino
  - Gatto con gli stivali
  - Po: {kind: altro}
  - Alex
  - Sid
  - Manny
  - Scrat
  - Idefix
  - Pingu
  - Chase
  - Bolt
  - Balto
