format: 3
clue: È un cantautore
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Cantautori famosi, Cantautori e cantautrici]
within: [cantante]

familiar:
  - Fabrizio De André
  - Lucio Battisti
  - Lucio Dalla
  - Francesco De Gregori
  - Francesco Guccini
  - Antonello Venditti
  - Vasco Rossi
  - Ligabue: {kind: cantante}
  - Claudio Baglioni
  - Franco Battiato
  - Pino Daniele

entries:
  - Rino Gaetano
  - Luigi Tenco
  - Gino Paoli
  - Giorgio Gaber
  - Enzo Jannacci
  - Paolo Conte
  - Roberto Vecchioni
  - Ivano Fossati
  - Edoardo Bennato
  - Angelo Branduardi
  - Riccardo Cocciante
  - Renato Zero
  - Zucchero
  - Domenico Modugno
  - Sergio Endrigo
  - Ivan Graziani
  - Pierangelo Bertoli
  - Franco Califano
  - Enrico Ruggeri
  - Ron: {kind: cantante}
  - Luca Carboni
  - Samuele Bersani
  - Daniele Silvestri
  - Niccolò Fabi
  - Max Gazzè
  - Vinicio Capossela
  - Carmen Consoli
  - Gianna Nannini
  - Elisa: {kind: cantante}
  - Levante: {kind: cantante}
  - Jovanotti: {kind: cantante}
  - Biagio Antonacci
  - Tiziano Ferro
  - Cesare Cremonini
  - Brunori Sas
  - Calcutta: {kind: cantante}
  - Ultimo: {kind: cantante}
  - Lucio Corsi
  - Diodato: {kind: cantante}
  - Ermal Meta
  - Fabrizio Moro
  - Simone Cristicchi
  - Bob Dylan
  - Leonard Cohen
  - Bruce Springsteen
  - Neil Young
  - Cat Stevens
  - Ed Sheeran
  - Taylor Swift
