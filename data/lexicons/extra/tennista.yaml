format: 3
clue: È un tennista
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Tennisti famosi, Giocatori di tennis, Campioni di tennis]
within: [campione-dello-sport]

familiar:
  - Jannik Sinner
  - Roger Federer
  - Rafael Nadal
  - Novak Djokovic
  - Carlos Alcaraz
  - Matteo Berrettini
  - Serena Williams
  - Jasmine Paolini

entries:
  - Lorenzo Musetti
  - Fabio Fognini
  - Sonego
  - Cobolli
  - Arnaldi
  - Seppi
  - Bolelli
  - Vavassori
  - Adriano Panatta
  - Pietrangeli: {kind: sportivo}
  - Barazzutti
  - Bertolucci: {kind: sportivo}
  - Flavia Pennetta
  - Schiavone: {kind: sportivo}
  - Errani
  - Vinci: {kind: sportivo}
  - Giorgi: {kind: sportivo}
  - Murray: {kind: sportivo}
  - Medvedev
  - Zverev
  - Tsitsipas
  - Rublev: {kind: sportivo}
  - Ruud
  - Rune
  - Fritz: {kind: sportivo}
  - Shelton
  - De Minaur
  - Kyrgios
  - Thiem
  - Wawrinka
  - Del Potro
  - Dimitrov
  - Agassi
  - Sampras
  - Borg: {kind: sportivo}
  - McEnroe
  - Connors
  - Lendl
  - Becker
  - Edberg
  - Laver
  - Roddick
  - Venus Williams
  - Sharapova
  - Graf: {kind: sportivo}
  - Navratilova
  - Evert
  - Seles
  - Hingis
  - Świątek
  - Sabalenka
  - Gauff
  - Osaka: {kind: sportivo}
