format: 2
clue: È una competizione di calcio
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Tornei di calcio, Coppe e campionati di calcio, Competizioni calcistiche, Trofei di calcio]

familiar:
  - Mondiali
  - Champions League
  - Serie A
  - Europei
  - Coppa Italia
  - Europa League

entries:
  - Coppa del Mondo
  - Champions
  - Coppa dei Campioni
  - Coppa UEFA
  - Conference League
  - Supercoppa italiana
  - Supercoppa europea
  - Mondiale per club
  - Coppa Intercontinentale
  - Coppa delle Coppe
  - Nations League
  - Coppa America
  - Coppa d'Africa
  - Coppa d'Asia
  - Gold Cup
  - Libertadores
  - Confederations Cup
  - Serie B
  - Serie C
  - Serie D
  - Eccellenza
  - Premier League
  - Liga
  - Bundesliga
  - Ligue 1
  - Eredivisie
  - MLS
  - FA Cup
  - Coppa del Re
  - Intertoto
  - Torneo di Viareggio
  - scudetto
