format: 3
clue: È un comico
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Comici famosi, Attori comici, Nomi di comici, Comici e cabarettisti]
within: [personaggio-famoso]

familiar:
  - Checco Zalone
  - Totò: {kind: attore}
  - Roberto Benigni
  - "Aldo, Giovanni e Giacomo"  # ok: merged
  - Fiorello: {kind: attore}
  - Maurizio Crozza
  - Luciana Littizzetto
  - Ficarra e Picone
  - Paolo Villaggio
  - Mr. Bean
  - Lillo: {kind: attore}
  - Frank Matano
  - Stanlio e Ollio: {kind: attore}

entries:
  - Rowan Atkinson
  - Aldo Baglio
  - Giovanni Storti
  - Giacomo Poretti
  - Ficarra: {kind: attore}
  - Picone: {kind: attore}
  - Greg: {kind: attore}
  - Ale e Franz
  - Pio e Amedeo
  - Luca e Paolo
  - Franco e Ciccio
  - Cochi e Renato
  - Gigi Proietti
  - Massimo Troisi
  - Carlo Verdone
  - Alberto Sordi
  - Lino Banfi
  - Massimo Boldi
  - Christian De Sica
  - Renato Pozzetto
  - Diego Abatantuono
  - Jerry Calà
  - Enrico Brignano
  - Giorgio Panariello
  - Leonardo Pieraccioni
  - Massimo Ceccherini
  - Antonio Albanese
  - Claudio Bisio
  - Alessandro Siani
  - Vincenzo Salemme
  - Biagio Izzo
  - Beppe Grillo
  - Corrado Guzzanti
  - Sabina Guzzanti
  - Caterina Guzzanti
  - Virginia Raffaele
  - Paola Cortellesi
  - Geppi Cucciari
  - Teresa Mannino
  - Katia Follesa
  - Michela Giraud
  - Anna Marchesini
  - Franca Valeri
  - Angelo Pintus
  - Andrea Pucci
  - Maurizio Battista
  - Giuseppe Giacobazzi
  - Nino Frassica
  - Maccio Capatonda
  - Mago Forest
  - Ezio Greggio
  - Enzo Iacchetti
  - Teo Teocoli
  - Gene Gnocchi
  - Enrico Bertolino
  - Neri Marcorè
  - Max Giusti
  - Max Angioni
  - Valerio Lundini
  - Edoardo Ferrario
  - Luca Ravenna
  - Fabio De Luigi
  - Gabriele Cirilli
  - Paolo Cevoli
  - Paolo Ruffini
  - Raul Cremona
  - Enrico Montesano
  - Pippo Franco
  - Raimondo Vianello
  - Gino Bramieri
  - Walter Chiari
  - Macario: {kind: attore}
  - Angelo Duro
  - Charlie Chaplin
  - Charlot
  - Buster Keaton
  - Jim Carrey
  - Eddie Murphy
  - Robin Williams
  - Adam Sandler
  - Ben Stiller
  - Jerry Lewis
  - Benny Hill: {kind: attore}
  - Ricky Gervais
  - Leslie Nielsen
  - Woody Allen
