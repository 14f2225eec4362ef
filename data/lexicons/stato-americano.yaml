format: 2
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
  - Hawaii: {aliases: [Hawai]}
  - New York: {aliases: [Nuova York]}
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
  - Louisiana: {aliases: [Luisiana]}
  - Minnesota
  - Missouri
  - New Jersey
  - Nuovo Messico: {aliases: [New Mexico]}
  - Oklahoma
  - Oregon
  - Pennsylvania: {aliases: [Pensilvania]}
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
  - Carolina del Nord: {aliases: [North Carolina, Nord Carolina]}
  - Carolina del Sud: {aliases: [South Carolina, Sud Carolina]}
  - Dakota del Nord: {aliases: [North Dakota, Nord Dakota]}
  - Dakota del Sud: {aliases: [South Dakota, Sud Dakota]}
  - Virginia Occidentale: {aliases: [West Virginia, Virginia dell'Ovest]}
  - Dakota
  - Carolina
  - Isole Hawaii
  - Stato di New York
  - Stato di Washington

disputed:
  - Porto Rico: {aliases: [Puerto Rico]}
  - Distretto di Columbia: {aliases: [District of Columbia]}
  - Washington DC
  - Columbia
  - Guam
  - Isole Vergini Americane: {aliases: [Isole Vergini]}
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
  - Bahamas
  - Brasile
  - Bassa California
  - Groenlandia
  - Yukon
  - Yellowstone
