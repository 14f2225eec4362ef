format: 2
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
  - Sicilia: {aliases: [Regione Siciliana]}
  - Toscana
  - Sardegna
  - Campania
  - Piemonte
  - Veneto
  - Puglia: {aliases: [Puglie]}
  - Calabria: {aliases: [Calabrie]}
  - Liguria
  - Emilia-Romagna: {aliases: [Emilia]}
  - Umbria
  - Marche
  - Abruzzo: {aliases: [Abruzzi]}
  - Molise
  - Basilicata: {aliases: [Lucania]}
  - Trentino-Alto Adige: {aliases: [Trentino, Trentino-Südtirol, Trentino-Sud Tirolo, Trentino-Alto Adige Südtirol]}
  - Friuli-Venezia Giulia: {aliases: [Friuli]}
  - Valle d'Aosta: {aliases: [Val d'Aosta, Vallée d'Aoste]}

entries:
  # Halves of double names

hidden:
  - Romagna
  - Alto Adige: {aliases: [Sudtirolo, Südtirol, Tirolo del Sud]}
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
  - Italia
  - Roma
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
