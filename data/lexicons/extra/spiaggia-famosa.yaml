format: 3
clue: È una spiaggia famosa
coverage: partial
theme: geografia
difficulty: hard
source: model-written
tails: [compound, place]
wordings: [Spiagge famose, Spiagge celebri, Nomi di spiagge]

familiar:
  - Copacabana
  - Miami Beach
  - Rimini
  - Spiaggia dei Conigli
  - La Pelosa
  - Mondello
  - Waikiki
  - Ipanema
  - Tropea
  - San Vito lo Capo

entries:
  - Cala Luna
  - Cala Goloritzé
  - Cala Mariolu
  - Cala Brandinchi
  - Spiaggia Rosa
  - Poetto
  - Chia
  - Stintino
  - Scala dei Turchi
  - Pescoluse
  - Punta Prosciutto
  - Baia dei Turchi
  - Porto Cesareo
  - Due Sorelle
  - Baia del Silenzio
  - Riccione
  - Jesolo
  - Lignano
  - Lido di Venezia
  - Forte dei Marmi
  - Viareggio
  - Ostia
  - Bondi Beach
  - Malibu
  - Venice Beach
  - Santa Monica
  - South Beach
  - Varadero
  - Cancún
  - Playa del Carmen
  - Punta Cana
  - Maya Bay
  - Navagio
  - Elafonissi
  - Barceloneta
  - Omaha Beach
