format: 3
clue: È un film d'azione
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Action movie]
within: [film, cartone-animato]

familiar:
  - Rambo: {kind: titolo}
  - Fast and Furious
  - "Mission: Impossible"
  - Die Hard
  - Terminator: {kind: titolo}
  - John Wick
  - Top Gun
  - "007"
  - Matrix

entries:
  - Arma letale
  - Mad Max
  - Kill Bill
  - Io vi troverò
  - The Bourne Identity
  - Speed
  - Point Break
  - Bad Boys
  - I mercenari
  - Commando
  - Predator: {kind: titolo}
  - RoboCop
  - True Lies
  - Face/Off
  - Con Air
  - The Rock: {kind: titolo}
  - Transporter: {kind: titolo}
  - Skyfall
  - Casino Royale: {kind: titolo}
  - Kingsman
  - The Equalizer
  - Jack Reacher
  - Rush Hour: {kind: titolo}
  - Léon: {kind: titolo}
  - Il gladiatore
  - "300": {kind: titolo}
  - Rocky: {kind: titolo}
  - Indiana Jones
  - Tomb Raider: {kind: titolo}
  - Transformers: {kind: titolo}
  - Avengers: {kind: titolo}
  - Batman: {kind: titolo}
  - Spider-Man: {kind: titolo}
  - Iron Man: {kind: titolo}
  - Deadpool: {kind: titolo}
  - Mr. & Mrs. Smith
  - Bullet Train
  - Charlie's Angels
  - Heat: {kind: titolo}
