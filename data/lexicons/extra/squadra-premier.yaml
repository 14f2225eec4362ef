format: 3
clue: È una squadra della Premier League
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Club della Premier League, Squadre del campionato inglese]
within: [squadra-di-calcio]

familiar:
  - Manchester United
  - Manchester City
  - Liverpool: {kind: squadra}
  - Chelsea: {kind: squadra}
  - Arsenal
  - Tottenham

entries:
  - Newcastle: {kind: squadra}
  - Aston Villa
  - Everton: {kind: squadra}
  - West Ham
  - Brighton: {kind: squadra}
  - Crystal Palace
  - Fulham
  - Brentford
  - Bournemouth: {kind: squadra}
  - Wolverhampton: {kind: squadra}
  - Nottingham Forest
  - Leeds: {kind: squadra}
  - Burnley: {kind: squadra}
  - Sunderland: {kind: squadra}
  - Leicester: {kind: squadra}
  - Southampton: {kind: squadra}
  - Ipswich: {kind: squadra}

disputed:
  - Watford: {kind: squadra}
  - Norwich: {kind: squadra}
  - Sheffield United
  - Luton: {kind: squadra}
  - Blackburn: {kind: squadra}
  - West Bromwich: {kind: squadra}
  - Stoke City
  - Swansea: {kind: squadra}
  - Middlesbrough: {kind: squadra}
  - Coventry: {kind: squadra}
  - Hull City
