format: 3
clue: È una marca di orologi
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Marchi di orologi, Case orologiere, Orologi famosi]
within: [marca]

familiar:
  - Rolex
  - Swatch: {kind: marca}
  - Casio
  - Omega
  - Cartier: {kind: marca}
  - Citizen
  - Seiko
  - Sector
  - Breil

entries:
  - Patek Philippe
  - Audemars Piguet
  - TAG Heuer
  - Tissot: {kind: marca}
  - Longines
  - Breitling
  - Hublot
  - Panerai
  - IWC
  - Tudor: {kind: marca}
  - Zenith
  - Jaeger-LeCoultre
  - Vacheron Constantin
  - Richard Mille
  - Breguet
  - Blancpain
  - Piaget: {kind: altro}
  - Chopard
  - Bulgari
  - Eberhard
  - Hamilton: {kind: marca}
  - Rado
  - Oris
  - Bulova
  - Timex
  - Fossil
  - Festina
  - Lorenz: {kind: marca}
  - Locman
  - Morellato
  - Philip Watch
  - Daniel Wellington
  - Flik Flak
  - G-Shock
  - Garmin: {kind: marca}
  - Apple
  - Samsung
  - Suunto
  - Polar: {kind: marca}
  - Vagary
  - Orient
  - Hip Hop
  - Maserati
  - Diesel: {kind: marca}
  - Armani: {kind: marca}
  - Michael Kors: {kind: marca}
  - Guess
  - Baume & Mercier
  - Girard-Perregaux
  - Ulysse Nardin
  - Franck Muller
  - Montblanc
  - Movado
  - Mido
  - Certina
  - Junghans
  - Nomos
  - Frederique Constant
  - Wyler Vetta
  - Lucien Rochat
  - Invicta
  - Lotus
  - Liu Jo
  - Police
  - Tommy Hilfiger
  - Gucci
  - Ice-Watch
  - Skagen
  - Victorinox
  - Fitbit
  - Amazfit
  - Huawei
