format: 3
clue: È una squadra della NFL
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Squadre NFL, Squadre della National Football League, Franchigie NFL]

familiar:
  - Dallas Cowboys: {aliases: [Dallas, Cowboys]}
  - New England Patriots: {aliases: [New England, Patriots]}
  - Kansas City Chiefs: {aliases: [Kansas City, Chiefs]}
  - San Francisco 49ers: {aliases: [San Francisco, Niners, 49ers]}
  - Miami Dolphins: {aliases: [Miami, Dolphins]}
  - Green Bay Packers: {aliases: [Green Bay, Packers]}
  - Philadelphia Eagles: {aliases: [Philadelphia, Eagles]}
  - New York Giants: {aliases: [New York, Giants]}

entries:
  - Arizona Cardinals: {aliases: [Arizona, Cardinals]}
  - Atlanta Falcons: {aliases: [Atlanta, Falcons]}
  - Baltimore Ravens: {aliases: [Baltimora, Ravens]}
  - Buffalo Bills: {aliases: [Buffalo, Bills]}
  - Carolina Panthers: {aliases: [Carolina, Panthers]}
  - Chicago Bears: {aliases: [Chicago, Bears]}
  - Cincinnati Bengals: {aliases: [Cincinnati, Bengals]}
  - Cleveland Browns: {aliases: [Cleveland, Browns]}
  - Denver Broncos: {aliases: [Denver, Broncos]}
  - Detroit Lions: {aliases: [Detroit, Lions]}
  - Houston Texans: {aliases: [Houston, Texans]}
  - Indianapolis Colts: {aliases: [Indianapolis, Colts]}
  - Jacksonville Jaguars: {aliases: [Jacksonville, Jaguars]}
  - Las Vegas Raiders: {aliases: [Las Vegas, Oakland Raiders, Raiders]}
  - Los Angeles Chargers: {aliases: [San Diego Chargers, Chargers]}
  - Los Angeles Rams: {aliases: [Los Angeles, Rams]}
  - Minnesota Vikings: {aliases: [Minnesota, Vikings]}
  - New Orleans Saints: {aliases: [New Orleans, Saints]}
  - New York Jets: {aliases: [Jets]}
  - Pittsburgh Steelers: {aliases: [Pittsburgh, Steelers]}
  - Seattle Seahawks: {aliases: [Seattle, Seahawks]}
  - Tampa Bay Buccaneers: {aliases: [Tampa Bay, Buccaneers]}
  - Tennessee Titans: {aliases: [Tennessee, Titans]}
  - Washington Commanders: {aliases: [Washington, Redskins, Commanders]}
