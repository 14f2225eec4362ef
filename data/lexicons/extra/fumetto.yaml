format: 3
clue: È un fumetto
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Titoli di fumetti, Fumetti famosi, Nomi di fumetti, Giornalini a fumetti]

familiar:
  - Topolino: {kind: titolo}
  - Paperino: {kind: titolo}
  - Tex
  - Diabolik: {kind: titolo}
  - Dylan Dog
  - Spider-Man: {kind: titolo}
  - Batman: {kind: titolo}
  - Superman: {kind: titolo}
  - Asterix: {kind: titolo}
  - Peanuts: {kind: titolo}
  - Lupo Alberto: {kind: titolo}

entries:
  - Tex Willer: {kind: altro}
  - Zagor
  - Martin Mystère: {kind: titolo}
  - Nathan Never
  - Mister No
  - Julia
  - Dampyr
  - Dragonero: {kind: titolo}
  - Ken Parker
  - Corto Maltese
  - Alan Ford
  - Kriminal
  - Satanik
  - Rat-Man: {kind: titolo}
  - Cattivik
  - Sturmtruppen
  - Cocco Bill: {kind: titolo}
  - Pimpa: {kind: titolo}
  - Valentina
  - Tiramolla
  - Geppo
  - Braccio di Ferro: {kind: titolo}
  - Il grande Blek
  - Capitan Miki
  - Il Giornalino
  - Corriere dei Piccoli
  - Paperinik: {kind: altro}
  - PK: {kind: altro}
  - Zio Paperone: {kind: titolo}
  - W.I.T.C.H.
  - Mafalda: {kind: titolo}
  - Garfield: {kind: titolo}
  - Calvin & Hobbes
  - Linus
  - Tintin: {kind: titolo}
  - Lucky Luke: {kind: titolo}
  - I Puffi
  - Mandrake
  - Flash Gordon
  - L'Uomo Mascherato
  - Andy Capp
  - X-Men: {kind: titolo}
  - Avengers: {kind: titolo}
  - Hulk: {kind: titolo}
  - Thor: {kind: titolo}
  - Iron Man: {kind: titolo}
  - Capitan America: {kind: titolo}
  - I Fantastici Quattro
  - Daredevil: {kind: titolo}
  - Deadpool: {kind: titolo}
  - Wonder Woman: {kind: titolo}
  - Flash: {kind: titolo}
  - Watchmen: {kind: titolo}
  - V per Vendetta
  - Sandman: {kind: altro}
  - Sin City
  - Hellboy: {kind: titolo}
  - The Walking Dead
  - Maus
  - Persepolis: {kind: titolo}
  - Dragon Ball
  - One Piece
  - Naruto: {kind: titolo}
  - Death Note
  - Berserk

disputed:
  - Zerocalcare
  - Marvel
  - manga
