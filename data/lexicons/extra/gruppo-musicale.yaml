format: 3
clue: È un gruppo musicale
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Band, Complessi musicali, Band musicali, Nomi di band, Band famose]
within: [cantante]

familiar:
  - Beatles: {kind: altro}
  - Queen
  - Måneskin: {kind: altro}
  - Pooh
  - Rolling Stones: {kind: altro}
  - Coldplay: {kind: altro}
  - U2: {kind: altro}
  - ABBA: {kind: altro}
  - "883": {kind: altro}
  - Pinguini Tattici Nucleari: {kind: altro}
  - Ricchi e Poveri: {kind: altro}
  - Pink Floyd: {kind: altro}
  - AC/DC: {kind: altro}  # ok: merged
  - Nirvana: {kind: altro}

entries:
  - Negramaro: {kind: altro}
  - Modà: {kind: altro}
  - Nomadi
  - Litfiba: {kind: altro}
  - Subsonica: {kind: altro}
  - Negrita: {kind: altro}
  - Le Vibrazioni: {kind: altro}
  - Lunapop: {kind: altro}
  - Stadio: {kind: altro}
  - Matia Bazar: {kind: altro}
  - Elio e le Storie Tese: {kind: altro}
  - The Kolors: {kind: altro}
  - Il Volo: {kind: altro}
  - Thegiornalisti: {kind: altro}
  - Boomdabash: {kind: altro}
  - Articolo 31: {kind: altro}
  - Gemelli DiVersi: {kind: altro}
  - Club Dogo: {kind: altro}
  - Tiromancino: {kind: altro}
  - Zero Assoluto: {kind: altro}
  - Afterhours: {kind: altro}
  - Baustelle: {kind: altro}
  - Verdena: {kind: altro}
  - Marlene Kuntz: {kind: altro}
  - Lo Stato Sociale: {kind: altro}
  - PFM: {kind: altro}
  - Dik Dik: {kind: altro}
  - Equipe 84: {kind: altro}
  - Cugini di Campagna: {kind: altro}
  - New Trolls: {kind: altro}
  - Le Orme: {kind: altro}
  - Eiffel 65: {kind: altro}
  - Finley: {kind: altro}
  - Dear Jack: {kind: altro}
  - Coma Cose: {kind: altro}
  - Led Zeppelin: {kind: altro}
  - Deep Purple: {kind: altro}
  - Doors
  - Who: {kind: altro}
  - Genesis: {kind: altro}
  - Police
  - Dire Straits: {kind: altro}
  - Eagles: {kind: altro}
  - Bee Gees: {kind: altro}
  - Beach Boys: {kind: altro}
  - Metallica: {kind: altro}
  - Iron Maiden: {kind: altro}
  - Black Sabbath: {kind: altro}
  - Guns N' Roses: {kind: altro}
  - Aerosmith: {kind: altro}
  - Bon Jovi: {kind: altro}
  - Kiss: {kind: altro}
  - Scorpions: {kind: altro}
  - Europe: {kind: altro}
  - Toto
  - Depeche Mode: {kind: altro}
  - Duran Duran: {kind: altro}
  - Spandau Ballet: {kind: altro}
  - Cure: {kind: altro}
  - Clash: {kind: altro}
  - Ramones: {kind: altro}
  - Sex Pistols: {kind: altro}
  - R.E.M.
  - Oasis: {kind: altro}
  - Blur
  - Radiohead: {kind: altro}
  - Muse: {kind: altro}
  - Green Day: {kind: altro}
  - Red Hot Chili Peppers: {kind: altro}
  - Linkin Park: {kind: altro}
  - Pearl Jam: {kind: altro}
  - Foo Fighters: {kind: altro}
  - Blink-182: {kind: altro}
  - Cranberries: {kind: altro}
  - Evanescence: {kind: altro}
  - Rammstein: {kind: altro}
  - Arctic Monkeys: {kind: altro}
  - Imagine Dragons: {kind: altro}
  - Maroon 5: {kind: altro}
  - OneRepublic: {kind: altro}
  - One Direction: {kind: altro}
  - Backstreet Boys: {kind: altro}
  - Take That: {kind: altro}
  - Spice Girls: {kind: altro}
  - Jonas Brothers: {kind: altro}
  - BTS: {kind: altro}
  - Blackpink: {kind: altro}
  - Stray Kids: {kind: altro}
  - Black Eyed Peas: {kind: altro}
  - Daft Punk: {kind: altro}
  - Gorillaz: {kind: altro}
  - Tokio Hotel: {kind: altro}

wrong:
  - Vasco Rossi: {kind: altro}
  - Laura Pausini: {kind: altro}
  - Madonna
