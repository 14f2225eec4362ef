format: 3
clue: È un film comico
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Commedie, Film da ridere, Commedie cinematografiche]
within: [film, cartone-animato]

familiar:
  - Fantozzi: {kind: titolo}
  - Tre uomini e una gamba
  - "Quo vado?"
  - "Mamma, ho perso l'aereo"
  - Una notte da leoni
  - Scemo & più scemo
  - Benvenuti al Sud
  - Vacanze di Natale

entries:
  - Cado dalle nubi
  - Che bella giornata
  - Sole a catinelle
  - Tolo Tolo
  - Chiedimi se sono felice
  - Così è la vita
  - Amici miei
  - I soliti ignoti
  - Non ci resta che piangere
  - Johnny Stecchino
  - Il mostro
  - Il ciclone
  - Un sacco bello
  - "Bianco, rosso e Verdone"
  - Borotalco: {kind: titolo}
  - L'allenatore nel pallone
  - Il ragazzo di campagna
  - Febbre da cavallo
  - Il marchese del Grillo
  - Miseria e nobiltà
  - Lo chiamavano Trinità
  - L'ora legale
  - Smetto quando voglio
  - Qualunquemente
  - Natale sul Nilo
  - The Mask
  - Ace Ventura
  - Una settimana da Dio
  - Mrs. Doubtfire
  - Una pallottola spuntata
  - L'aereo più pazzo del mondo
  - Frankenstein Junior
  - Balle spaziali
  - Scuola di polizia
  - Scary Movie
  - American Pie
  - Ted: {kind: titolo}
  - Zoolander
  - Ti presento i miei
  - Tutti pazzi per Mary
  - Una poltrona per due
  - The Blues Brothers
  - Sister Act
  - Mr. Bean: {kind: titolo}
  - Johnny English
  - La pantera rosa
  - Borat
  - Una notte al museo
  - A qualcuno piace caldo
  - Tempi moderni
  - Quasi amici
