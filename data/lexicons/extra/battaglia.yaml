format: 2
clue: È una battaglia famosa
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Battaglie, Battaglie storiche, Battaglie della storia]

familiar:
  - Waterloo
  - Caporetto
  - Termopili
  - Maratona
  - Canne
  - Lepanto
  - Stalingrado

entries:
  - Salamina
  - Platea
  - Isso
  - Gaugamela
  - Zama
  - Trasimeno
  - Alesia
  - Farsalo
  - Filippi
  - Azio
  - Teutoburgo
  - Ponte Milvio
  - Adrianopoli
  - Poitiers
  - Roncisvalle
  - Hastings
  - Legnano
  - Montaperti
  - Campaldino
  - Meloria
  - Azincourt
  - Anghiari
  - Pavia
  - Marengo
  - Austerlitz
  - Trafalgar
  - Lipsia
  - Borodino
  - Custoza
  - Novara
  - Magenta
  - Solferino
  - San Martino
  - Calatafimi
  - Volturno
  - Lissa
  - Sedan
  - Adua
  - Gettysburg
  - Little Bighorn
  - Alamo
  - Marna
  - Verdun
  - Somme
  - Isonzo
  - Piave
  - Vittorio Veneto
  - El Alamein
  - Midway
  - Pearl Harbor
  - Normandia
  - Montecassino
  - Ardenne
  - Iwo Jima
  - Dunkerque
  - Kursk
