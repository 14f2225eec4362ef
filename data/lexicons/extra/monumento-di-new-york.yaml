format: 3
clue: È un luogo famoso di New York
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Monumenti di New York, Cose da vedere a New York, Attrazioni di New York]

familiar:
  - Statua della Libertà
  - Empire State Building
  - Central Park
  - Times Square
  - Ponte di Brooklyn

entries:
  - Broadway
  - Wall Street: {kind: altro}
  - Quinta Strada
  - Rockefeller Center
  - Chrysler Building
  - Flatiron
  - One World Trade Center
  - Ground Zero
  - MoMA
  - Metropolitan
  - Guggenheim: {kind: monumento}
  - Grand Central
  - Madison Square Garden
  - Ellis Island
  - High Line
  - Little Italy
  - Chinatown
  - Coney Island
  - Palazzo di Vetro
  - Cattedrale di San Patrizio
  - Trump Tower
  - Yankee Stadium
  - Manhattan
  - Harlem
  - Museo di Storia Naturale
  - Torri Gemelle: {kind: monumento}
