format: 3
clue: È uno stato degli Stati Uniti
coverage: complete
theme: geografia
difficulty: hard
source: model-written
nouns: [stato]
tails: [place]
wordings: [Stato americano, Stato USA, Stato statunitense, Stato degli Stati Uniti d'America, Stato federato americano, Stato federale degli USA, Stato degli States, Uno dei 50 Stati, Uno dei 50 Stati americani, Uno dei 50 Stati USA, Uno dei 50 Stati degli Stati Uniti, Fa parte degli Stati Uniti, Fa parte degli USA]

familiar:
  - California
  - Texas
  - Florida
  - Alaska
  - Hawaii
  - New York
  - Arizona
  - Colorado
  - Nevada
  - Alabama
  - Ohio
  - Washington
  - Virginia
  - Montana
  - Michigan
  - Mississippi
  - Kansas
  - Kentucky
  - Indiana
  - Illinois
  - Georgia
  - Louisiana
  - Minnesota
  - Missouri
  - New Jersey
  - Nuovo Messico
  - Oklahoma
  - Oregon
  - Pennsylvania
  - Utah
  - Tennessee
  - Massachusetts
  - Nebraska
  - Delaware
  - Rhode Island

entries:
  - Arkansas
  - Connecticut
  - Idaho
  - Iowa
  - Maine
  - Maryland
  - New Hampshire
  - Vermont
  - Wisconsin
  - Wyoming
  - Carolina del Nord
  - Carolina del Sud
  - Dakota del Nord
  - Dakota del Sud
  - Virginia Occidentale
  - Dakota
  - Carolina
  - Isole Hawaii
  - Stato di New York
  - Stato di Washington

disputed:
  - Porto Rico: {kind: isola}
  - Distretto di Columbia
  - Washington DC
  - Columbia
  - Guam
  - Isole Vergini Americane
  - Isole Vergini
  - Samoa Americane
  - Isole Marianne Settentrionali
  - Jersey

wrong:
  - Los Angeles
  - San Francisco
  - Chicago
  - Miami
  - Boston
  - Las Vegas
  - Dallas
  - Houston
  - Detroit
  - Denver
  - Filadelfia
  - Seattle
  - Orlando
  - Atlanta
  - New Orleans
  - Hollywood
  - Manhattan
  - Brooklyn
  - Baltimora
  - Phoenix
  - El Paso
  - Kansas City
  - Oklahoma City
  - New England
  - Canada
  - Messico
  - Québec
  - Ontario
  - Alberta
  - Cuba
  - Bahamas: {kind: nazione}
  - Brasile
  - Bassa California
  - Groenlandia
  - Yukon
  - Yellowstone
