format: 3
clue: È una compagnia aerea
coverage: common
theme: luoghi
difficulty: hard
source: model-written
wordings: [Linee aeree, Nomi di compagnie aeree, Compagnie di volo, Aerolinee]

familiar:
  - Ryanair
  - Alitalia
  - ITA Airways
  - easyJet
  - Lufthansa
  - Emirates
  - Air France
  - British Airways
  - Wizz Air
  - Vueling

entries:
  - ITA: {kind: marca}
  - Fly Emirates
  - Qatar Airways
  - Qatar
  - Etihad
  - Turkish Airlines
  - KLM
  - Iberia
  - Volotea
  - Neos
  - Air Dolomiti
  - Aeroitalia
  - Meridiana
  - Air One
  - Air Italy
  - Blue Panorama
  - Wind Jet
  - Eurofly
  - Swiss
  - Swissair
  - Austrian Airlines
  - Brussels Airlines
  - TAP
  - SAS
  - Finnair
  - Norwegian
  - Icelandair
  - Aer Lingus
  - LOT
  - Aegean
  - Air Malta
  - Air Europa
  - Eurowings
  - Germanwings
  - Air Berlin
  - Condor
  - Transavia
  - Jet2
  - TUI
  - Pegasus: {kind: altro}
  - airBaltic
  - Air Serbia
  - Tarom
  - Luxair
  - Aeroflot
  - Virgin Atlantic
  - Virgin
  - American Airlines
  - Delta
  - United Airlines
  - United: {kind: altro}
  - Southwest
  - JetBlue
  - Alaska Airlines
  - Pan Am
  - TWA
  - Air Canada
  - Aeroméxico
  - LATAM
  - Avianca
  - Aerolíneas Argentinas
  - Qantas
  - Air New Zealand
  - Singapore Airlines
  - Cathay Pacific
  - Air China
  - China Airlines
  - China Eastern
  - China Southern
  - Japan Airlines
  - ANA
  - Korean Air
  - Thai Airways
  - Malaysia Airlines
  - AirAsia
  - Vietnam Airlines
  - Air India
  - El Al
  - Saudia
  - Oman Air
  - Flydubai
  - Air Arabia
  - EgyptAir
  - Royal Air Maroc
  - Tunisair
  - Ethiopian Airlines
  - Kenya Airways
