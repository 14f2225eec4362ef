format: 3
clue: È una catena montuosa
coverage: common
theme: geografia
difficulty: hard
source: model-written
wordings: [Catene di montagne, Sistemi montuosi, Catene montuose del mondo]
within: [montagna]

familiar:
  - Alpi
  - Appennini
  - Ande
  - Himalaya
  - Pirenei
  - Dolomiti
  - Urali
  - Montagne Rocciose

entries:
  - Carpazi
  - Caucaso: {kind: montagna}
  - Balcani
  - Atlante: {kind: montagna}
  - Appalachi
  - Karakorum
  - Pamir
  - Hindu Kush
  - Tien Shan
  - Altai
  - Kunlun
  - Zagros
  - Elburz
  - Tauro
  - Sierra Nevada
  - Sierra Madre
  - Sierra Morena
  - Cordigliera Cantabrica
  - Alpi Scandinave
  - Alpi Dinariche
  - Alpi Apuane
  - Prealpi: {kind: montagna}
  - Giura
  - Vosgi
  - Tatra: {kind: montagna}
  - Sudeti
  - Pennini
  - Grampiani
  - Pindo
  - Rodopi
  - Ghati
  - Ruwenzori
  - Monti dei Draghi
  - Gran Catena Divisoria
  - Catena delle Cascate
  - Catena dell'Alaska
  - Madonie
  - Nebrodi
  - Peloritani
  - Sibillini
  - Lagorai
  - Alpi Marittime
  - Alpi Cozie
  - Alpi Graie
  - Alpi Pennine
  - Alpi Lepontine
  - Alpi Retiche
  - Alpi Carniche
  - Alpi Giulie
  - Alpi Liguri
  - Orobie
  - Monti Lattari
  - Monti della Laga
  - Appennino ligure
  - Appennino tosco-emiliano
  - Monti Transantartici

disputed:
  - Gran Sasso
  - Maiella
  - Gennargentu
  - Sila: {kind: montagna}
  - Aspromonte
  - Massiccio Centrale
  - Foresta Nera
  - Ardenne
  - Monte Bianco
  - Pollino
  - Monte Rosa

wrong:
  - Everest
  - Etna
