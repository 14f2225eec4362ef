format: 3
clue: È un telefilm degli anni '90
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Telefilm degli anni '90, Serie TV degli anni '90, Serie TV anni Novanta, Telefilm anni Novanta]
within: [serie-tv, programma-tv]

familiar:
  - Friends
  - Beverly Hills 90210
  - Baywatch
  - X-Files
  - Willy il principe di Bel-Air
  - La tata
  - Walker Texas Ranger
  - Il commissario Rex
  - Power Rangers: {kind: titolo}
  - Un medico in famiglia

entries:
  - E.R.: {kind: titolo}
  - Dawson's Creek
  - Buffy: {kind: titolo}
  - Buffy l'ammazzavampiri
  - Streghe
  - Twin Peaks
  - I segreti di Twin Peaks
  - Melrose Place
  - Xena: {kind: titolo}
  - Hercules: {kind: titolo}
  - Sabrina vita da strega
  - Settimo cielo: {kind: titolo}
  - Otto sotto un tetto
  - Bayside School
  - Ally McBeal
  - Sex and the City
  - Seinfeld
  - Frasier
  - Will & Grace
  - I Soprano
  - Law & Order
  - NYPD
  - JAG
  - Renegade: {kind: titolo}
  - La signora del West
  - La signora in giallo
  - Un detective in corsia
  - Lois & Clark
  - Stargate SG-1
  - Star Trek Voyager
  - Highlander: {kind: titolo}
  - Nikita: {kind: titolo}
  - Pacific Blue
  - Sentinel: {kind: titolo}
  - Jarod il camaleonte
  - Roswell: {kind: titolo}
  - Felicity: {kind: titolo}
  - Party of Five
  - Innamorati pazzi
  - Quell'uragano di papà
  - Una bionda per papà
  - Pappa e ciccia
  - Blossom
  - Crescere che fatica
  - Tutti amano Raymond
  - That '70s Show
  - Mr. Bean: {kind: titolo}
  - Piccoli brividi
  - Squadra speciale Cobra 11
  - Il maresciallo Rocca
  - Casa Vianello
  - Nonno Felice
  - Il commissario Montalbano
  - Fantaghirò: {kind: titolo}
  - Classe di ferro
  - Linda e il brigadiere
  - Oz: {kind: titolo}

disputed:
  - MacGyver
  - I Robinson
  - L'ispettore Derrick
