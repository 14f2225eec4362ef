format: 3
clue: È una squadra di calcio inglese
coverage: partial
theme: svago
difficulty: hard
source: model-written
includes: [squadra-di-londra]
wordings: [Squadre inglesi di calcio, Squadre inglesi, Club inglesi, Squadre di calcio dell'Inghilterra]
within: [squadra-di-calcio]

familiar:
  - Manchester United
  - Manchester City
  - Liverpool
  - Chelsea
  - Arsenal
  - Tottenham
  - Newcastle: {kind: squadra}
  - Leicester: {kind: squadra}

entries:
  - Everton
  - Aston Villa
  - Leeds: {kind: squadra}
  - Nottingham Forest
  - Brighton
  - Wolverhampton: {kind: squadra}
  - Southampton
  - Bournemouth
  - Burnley
  - Sunderland
  - Watford
  - Norwich: {kind: squadra}
  - Ipswich: {kind: squadra}
  - Sheffield United
  - Sheffield Wednesday
  - Blackburn: {kind: squadra}
  - Bolton
  - Middlesbrough
  - Stoke City
  - West Bromwich: {kind: squadra}
  - Birmingham: {kind: squadra}
  - Derby County
  - Hull City
  - Portsmouth
  - Wigan
  - Reading
  - Luton
  - Coventry
  - Blackpool
  - Huddersfield
  - Preston
  - Bristol City
  - Notts County
  - Oxford United
  - Plymouth
  - Bradford
  - Barnsley

disputed:
  - Cardiff: {kind: squadra}
  - Swansea: {kind: squadra}
  - Wrexham
