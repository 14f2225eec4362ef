format: 3
clue: È una regione italiana
coverage: complete
theme: geografia
difficulty: easy
source: model-written
nouns: [regione]
tails: [place]
wordings: [È una regione, Regione d'Italia, Regione del nostro paese, Regione della penisola, Regione dello Stivale, Regione del Belpaese, Una delle venti regioni, Una delle venti regioni italiane, Una delle venti regioni d'Italia]

familiar:
  - Lombardia
  - Lazio
  - Sicilia
  - Toscana
  - Sardegna
  - Campania
  - Piemonte
  - Veneto
  - Puglia
  - Calabria
  - Liguria
  - Emilia-Romagna
  - Umbria
  - Marche
  - Abruzzo
  - Molise
  - Basilicata
  - Trentino-Alto Adige
  - Friuli-Venezia Giulia
  - Valle d'Aosta

hidden:
  - Romagna
  - Alto Adige
  - Venezia Giulia

disputed:
  - Abruzzi e Molise
  - Venezia Tridentina
  - Venezia Euganea
  - Triveneto
  - Trinacria
  - Etruria
  - Piceno
  - Bruzio
  - Apulia
  - Insubria

wrong:
  - Corsica
  - San Marino
  - Vaticano
  - Ticino
  - Istria
  - Dalmazia
  - Savoia
  - Provenza
  - Baviera
  - Catalogna
  - Padania
  - Malta
  - Italia: {kind: nazione}
  - Roma: {kind: citta}
  - Milano
  - Napoli
  - Torino
  - Venezia
  - Aosta
  - Trento
  - Bolzano
  - Elba
  - campagna
  - Reggio Emilia
  - Reggio Calabria
  - Salento
  - Maremma
  - Ciociaria
  - Irpinia
  - Brianza
  - Cilento
  - Monferrato
  - Langhe
  - Lunigiana
  - Garfagnana
  - Gallura
  - Barbagia
  - Carnia
  - Cadore
  - Polesine
  - Sannio
  - Tuscia
  - Valtellina
  - Versilia
  - Chianti
  - Gargano
  - Canavese
  - Lomellina
  - Oltrepò Pavese
  - Franciacorta
  - Valcamonica
  - Valsesia
  - Ossola
  - Mugello
  - Casentino
  - Montefeltro
  - Sabina
  - Marsica
  - Capitanata
  - Daunia
  - Murge
  - Ogliastra
  - Sulcis
  - Campidano
  - Logudoro
