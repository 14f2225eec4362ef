format: 3
clue: È una capitale europea
coverage: complete
theme: geografia
difficulty: medium
source: model-written
nouns: [capitale, città]
tails: [place]
wordings: [Capitale d'Europa, Capitale di uno Stato europeo, Capitale di un paese europeo, Capitale di una nazione europea, Capitale di uno Stato d'Europa, Capitale di un paese d'Europa, Capitale di una nazione d'Europa, Capitale del continente europeo, Capitale del vecchio continente, Città capitale europea, Città capitale d'Europa]

familiar:
  - Roma: {kind: citta}
  - Parigi
  - Londra
  - Madrid
  - Berlino: {kind: citta}
  - Atene
  - Lisbona
  - Vienna
  - Amsterdam
  - Bruxelles
  - Dublino
  - Oslo
  - Stoccolma
  - Praga
  - Budapest
  - Varsavia
  - Berna
  - Copenaghen
  - Helsinki: {kind: citta}
  - Bucarest
  - Tirana
  - Kiev
  - Mosca: {kind: citta}
  - Zagabria
  - Lubiana
  - Sofia
  - Belgrado
  - Edimburgo
  - La Valletta
  - Reykjavík
  - Riga
  - San Marino: {kind: citta}
  - Lussemburgo: {kind: citta}
  - Nicosia: {kind: citta}
  - Città del Vaticano: {kind: citta}

entries:
  - Andorra la Vella
  - Belfast
  - Cardiff
  - Bratislava
  - Chișinău
  - Minsk
  - Monaco: {kind: citta}
  - Podgorica
  - Pristina
  - Sarajevo
  - Skopje
  - Tallinn
  - Vaduz
  - Vilnius
  - Tórshavn
  - Lefkosia

disputed:
  - Ankara
  - Tbilisi
  - Erevan
  - Baku
  - Nuuk
  - L'Aia
  - Cristiania
  - Montecarlo
  - Gibilterra
  - Tiraspol
  - Bonn
  - Berlino Est

unlikely:
  - Astana: {kind: citta}
  - Cettigne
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
  - Costantinopoli
  - Istanbul
  - Strasburgo
  - San Pietroburgo

wrong:
  - Barcellona: {kind: citta}
  - Siviglia: {kind: citta}
  - Valencia
  - Porto: {kind: citta}
  - Zurigo
  - Ginevra: {kind: citta}
  - Monaco di Baviera
  - Francoforte
  - Amburgo: {kind: citta}
  - Marsiglia: {kind: citta}
  - Lione
  - Nizza: {kind: citta}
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
  - Washington: {kind: citta}
  - New York: {kind: citta}
  - Pechino
  - Il Cairo
  - Tunisi
  - Ottawa
  - Quito
  - Islamabad
  - Nairobi
  - Gerusalemme
  - Italia: {kind: nazione}
  - Francia: {kind: nazione}
  - Germania: {kind: nazione}
  - Ungheria
  - Malta
  - Olanda
