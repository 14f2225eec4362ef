format: 1
clue: È una regione italiana
coverage: complete
theme: geografia
difficulty: easy
source: model-written
nouns: [regione]
tails: []

familiar:
  - Lombardia
  - Lazio
  - Sicilia
  - Toscana
  - Sardegna
  - Campania
  - Piemonte
  - Veneto
  - Puglia: {aliases: [Puglie]}
  - Calabria
  - Liguria
  - Emilia-Romagna: {aliases: [Emilia]}
  - Umbria
  - Marche
  - Abruzzo: {aliases: [Abruzzi]}
  - Molise
  - Basilicata: {aliases: [Lucania]}
  - Trentino-Alto Adige: {aliases: [Trentino, Trentino-Südtirol]}
  - Friuli-Venezia Giulia: {aliases: [Friuli]}
  - Valle d'Aosta: {aliases: [Val d'Aosta, Vallée d'Aoste]}

entries:
  # Halves of double names
  - Romagna
  - Alto Adige: {aliases: [Sudtirolo, Südtirol]}
  - Venezia Giulia

disputed:
  - Abruzzi e Molise
  - Venezia Tridentina
  - Venezia Euganea
  - Triveneto
  - Trinacria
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
  - Etruria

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
