format: 3
clue: È una catena di alberghi
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Catene alberghiere, Catene di hotel, Marchi di hotel]

familiar:
  - Hilton: {kind: marca}
  - Sheraton
  - Marriott
  - Best Western
  - Holiday Inn
  - Ibis
  - NH

entries:
  - Novotel
  - Mercure: {kind: altro}
  - Sofitel
  - Accor
  - Hyatt
  - Four Seasons: {kind: altro}
  - Ritz-Carlton
  - Ritz: {kind: marca}
  - Radisson
  - InterContinental
  - Crowne Plaza
  - Westin
  - Meliá
  - Mandarin Oriental
  - Starhotels
  - UNA Hotels
  - Jolly Hotel
  - B&B Hotels
  - Baglioni
  - Club Med
  - Valtur
  - Riu
  - Iberostar
