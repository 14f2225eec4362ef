format: 3
clue: È un biscotto del Mulino Bianco
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Biscotti Mulino Bianco, Frollini Mulino Bianco]
within: [cosa]

familiar:
  - Macine
  - Abbracci
  - Pan di Stelle
  - Tarallucci
  - Galletti
  - Baiocchi
  - Campagnole
  - Ritornelli

entries:
  - Rigoli
  - Batticuore
  - Girotondi
  - Molinetti
  - Pannocchie
  - Spicchi di Sole
  - Cuor di Mela
  - Nascondini
  - Settembrini
  - Buongrano
  - Gran Cereale
  - Canestrini
  - Cioccograno
  - Segreti di Bosco
  - Chicche
  - Primizie
  - Scacchieri
  - Mugnai

disputed:
  - Soldino

wrong:
  - Gocciole
  - Oreo
