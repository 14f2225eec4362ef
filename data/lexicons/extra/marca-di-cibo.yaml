format: 3
clue: È una marca di cibo
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [compound]
wordings: [Marche alimentari, Marche di prodotti alimentari, Aziende alimentari, Marchi del cibo]
within: [marca]

familiar:
  - Barilla: {kind: marca}
  - Ferrero: {kind: marca}
  - Mulino Bianco
  - Nutella: {kind: marca}
  - Kinder
  - Nestlé
  - Findus
  - Galbani
  - Rio Mare: {kind: marca}
  - Rana: {kind: marca}
  - Algida
  - De Cecco

entries:
  - Buitoni
  - Star
  - Knorr
  - Mutti
  - Cirio
  - Valfrutta: {kind: marca}
  - Bonduelle
  - Orogel
  - Parmalat
  - Granarolo: {kind: marca}
  - Danone
  - Müller: {kind: marca}
  - Yomo: {kind: marca}
  - Kraft
  - Philadelphia: {kind: marca}
  - Calvé
  - Heinz: {kind: marca}
  - Kellogg's
  - Pavesi: {kind: marca}
  - Saiwa
  - Plasmon: {kind: marca}
  - Bauli
  - Motta: {kind: marca}
  - Balocco: {kind: marca}
  - Melegatti
  - Perugina
  - Lindt: {kind: marca}
  - Milka: {kind: marca}
  - Novi: {kind: marca}
  - Loacker: {kind: marca}
  - Haribo
  - San Carlo
  - Pringles: {kind: marca}
  - Sammontana: {kind: marca}
  - Aia: {kind: marca}
  - Amadori: {kind: marca}
  - Fileni
  - Rovagnati
  - Beretta: {kind: marca}
  - Citterio
  - Negroni: {kind: marca}
  - Simmenthal: {kind: marca}
  - Manzotin: {kind: marca}
  - Nostromo
  - Saclà
  - Ponti: {kind: marca}
  - Monini
  - Carapelli
  - Scotti: {kind: marca}
  - Riso Gallo
  - Cameo
  - Paneangeli
  - Rummo
  - Garofalo: {kind: marca}
  - Divella
  - Voiello
  - Misura
  - Galbusera
  - Zuegg: {kind: marca}
  - Melinda: {kind: marca}
  - Chiquita: {kind: marca}
  - Valsoia
  - Vallelata
  - Santa Lucia: {kind: marca}
  - Oreo
  - Lavazza
  - McDonald's
