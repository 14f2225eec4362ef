format: 3
clue: È una squadra della NFL
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Squadre NFL, Squadre della National Football League, Franchigie NFL]

familiar:
  - Dallas Cowboys
  - New England Patriots
  - Kansas City Chiefs
  - San Francisco 49ers
  - Miami Dolphins
  - Green Bay Packers
  - Philadelphia Eagles
  - New York Giants

entries:
  - Arizona Cardinals
  - Atlanta Falcons
  - Baltimore Ravens
  - Buffalo Bills
  - Carolina Panthers
  - Chicago Bears
  - Cincinnati Bengals
  - Cleveland Browns
  - Denver Broncos
  - Detroit Lions
  - Houston Texans
  - Indianapolis Colts
  - Jacksonville Jaguars
  - Las Vegas Raiders
  - Los Angeles Chargers
  - Los Angeles Rams
  - Minnesota Vikings
  - New Orleans Saints
  - New York Jets
  - Pittsburgh Steelers
  - Seattle Seahawks
  - Tampa Bay Buccaneers
  - Tennessee Titans
  - Washington Commanders
