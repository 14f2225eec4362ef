format: 2
clue: È una capitale europea
coverage: complete
theme: geografia
difficulty: medium
source: model-written
nouns: [capitale, città]
tails: [place]
wordings: [Capitale d'Europa, Capitale di uno Stato europeo, Capitale di un paese europeo, Capitale di una nazione europea, Capitale di uno Stato d'Europa, Capitale di un paese d'Europa, Capitale di una nazione d'Europa, Capitale del continente europeo, Capitale del vecchio continente, Città capitale europea, Città capitale d'Europa]

familiar:
  - Roma: {aliases: [Rome]}
  - Parigi: {aliases: [Paris]}
  - Londra: {aliases: [London]}
  - Madrid
  - Berlino: {aliases: [Berlin]}
  - Atene: {aliases: [Athens]}
  - Lisbona: {aliases: [Lisboa, Lisbon]}
  - Vienna: {aliases: [Wien]}
  - Amsterdam
  - Bruxelles: {aliases: [Brussels, Brussel, Brusselle]}
  - Dublino: {aliases: [Dublin]}
  - Oslo
  - Stoccolma: {aliases: [Stockholm]}
  - Praga: {aliases: [Praha, Prague]}
  - Budapest
  - Varsavia: {aliases: [Warszawa, Warsaw]}
  - Berna: {aliases: [Bern]}
  - Copenaghen: {aliases: [Copenhagen, København]}
  - Helsinki: {aliases: [Helsingfors]}
  - Bucarest: {aliases: [București, Bucharest]}
  - Tirana
  - Kiev: {aliases: [Kyiv, Kiew, Kyjiv]}
  - Mosca: {aliases: [Moskva, Moscow]}
  - Zagabria: {aliases: [Zagreb]}
  - Lubiana: {aliases: [Ljubljana]}
  - Sofia
  - Belgrado: {aliases: [Beograd]}
  - Edimburgo: {aliases: [Edinburgh]}
  - La Valletta
  - Reykjavík
  - Riga
  - San Marino: {aliases: [Città di San Marino]}
  - Lussemburgo: {aliases: [Città del Lussemburgo, Luxembourg, Città di Lussemburgo]}
  - Nicosia: {aliases: [Lefkosia]}
  - Città del Vaticano: {aliases: [Vaticano]}

entries:
  - Andorra la Vella: {aliases: [Andorra, Andorra la Vecchia]}
  - Belfast
  - Cardiff
  - Bratislava: {aliases: [Presburgo]}
  - Chișinău: {aliases: [Kishinev]}
  - Minsk
  - Monaco: {aliases: [Principato di Monaco, Monaco-Ville, Città di Monaco]}
  - Podgorica: {aliases: [Titograd]}
  - Pristina: {aliases: [Prishtina]}
  - Sarajevo: {aliases: [Saraievo, Serajevo]}
  - Skopje: {aliases: [Skoplje]}
  - Tallinn: {aliases: [Reval]}
  - Vaduz
  - Vilnius: {aliases: [Vilna]}
  - Tórshavn

disputed:
  - Ankara
  - Tbilisi: {aliases: [Tiflis]}
  - Erevan: {aliases: [Yerevan, Jerevan]}
  - Baku
  - Nuuk: {aliases: [Godthåb]}
  - L'Aia: {aliases: [L'Aja, Den Haag]}
  - Cristiania
  - Montecarlo
  - Gibilterra
  - Tiraspol
  - Bonn
  - Berlino Est

unlikely:
  - Astana: {aliases: [Nur-Sultan]}
  - Cettigne: {aliases: [Cetinje]}
  - Torino
  - Firenze
  - Salò
  - Vichy
  - Weimar
  - Douglas
  - Saint Helier
  - Saint Peter Port
  - Sukhumi
  - Groznyj
  - Aquisgrana
  - Turku
  - Kaunas
  - Longyearbyen
  - Mariehamn
  - Costantinopoli: {aliases: [Bisanzio]}
  - Istanbul
  - Strasburgo
  - San Pietroburgo

wrong:
  - Barcellona
  - Siviglia
  - Valencia
  - Porto
  - Zurigo
  - Ginevra
  - Monaco di Baviera
  - Francoforte
  - Amburgo
  - Marsiglia
  - Lione
  - Nizza
  - Manchester
  - Liverpool
  - Rotterdam
  - Milano
  - Napoli
  - Venezia
  - Genova
  - Glasgow
  - Odessa
  - Innsbruck
  - Tokyo
  - Washington
  - New York
  - Pechino
  - Il Cairo
  - Tunisi
  - Ottawa
  - Quito
  - Islamabad
  - Nairobi
  - Gerusalemme
  - Italia
  - Francia
  - Germania
  - Ungheria
  - Malta
  - Olanda
