format: 3
clue: È una marca di orologi di lusso
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Orologi di lusso, Marche di orologi di lusso, Marchi di alta orologeria]
within: [marca]

familiar:
  - Rolex
  - Omega
  - Cartier
  - Patek Philippe
  - Audemars Piguet
  - TAG Heuer
  - Bulgari

entries:
  - Breitling
  - Hublot
  - Panerai
  - IWC
  - Jaeger-LeCoultre
  - Vacheron Constantin
  - Richard Mille
  - Longines
  - Tudor
  - Zenith
  - Piaget
  - Chopard
  - Breguet
  - Blancpain
  - Baume et Mercier
  - Girard-Perregaux
  - Ulysse Nardin
  - Franck Muller
  - Lange e Söhne
  - Montblanc
  - Eberhard
  - Grand Seiko
  - Rado
  - Roger Dubuis
  - Hermès
  - Chanel

disputed:
  - Tissot
  - Hamilton
  - Daytona
  - Submariner
  - Nautilus
  - Royal Oak

wrong:
  - Swatch
  - Casio
