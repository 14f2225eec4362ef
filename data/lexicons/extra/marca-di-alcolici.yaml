format: 3
clue: È una marca di alcolici
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Marche di liquori, Marche di superalcolici, Marchi di alcolici]
within: [marca]

familiar:
  - Martini: {kind: marca}
  - Campari
  - Aperol: {kind: marca}
  - Jack Daniel's: {kind: marca}
  - Baileys: {kind: marca}
  - Bacardi: {kind: marca}
  - Absolut: {kind: marca}
  - Jägermeister: {kind: marca}
  - Montenegro: {kind: marca}
  - Disaronno: {kind: marca}

entries:
  - Smirnoff: {kind: marca}
  - Belvedere: {kind: marca}
  - Grey Goose: {kind: marca}
  - Keglevich: {kind: marca}
  - Skyy: {kind: altro}
  - Johnnie Walker: {kind: marca}
  - Chivas Regal
  - Ballantine's: {kind: marca}
  - J&B: {kind: marca}
  - Glen Grant: {kind: marca}
  - Jameson: {kind: marca}
  - Jim Beam: {kind: marca}
  - Macallan: {kind: marca}
  - Havana Club: {kind: marca}
  - Pampero: {kind: marca}
  - Zacapa: {kind: marca}
  - Captain Morgan: {kind: marca}
  - Malibu: {kind: marca}
  - Bombay
  - Gordon's: {kind: marca}
  - Tanqueray: {kind: marca}
  - Hendrick's: {kind: marca}
  - Beefeater: {kind: marca}
  - Gin Mare: {kind: altro}
  - José Cuervo: {kind: marca}
  - Cointreau: {kind: marca}
  - Hennessy: {kind: marca}
  - Vecchia Romagna: {kind: marca}
  - Stock
  - Molinari: {kind: marca}
  - Strega
  - Averna: {kind: marca}
  - Lucano
  - Ramazzotti: {kind: marca}
  - Fernet-Branca: {kind: marca}
  - Cynar: {kind: marca}
  - Nonino: {kind: marca}
  - Nardini: {kind: marca}
  - Cinzano: {kind: marca}
  - Gancia: {kind: marca}
  - Ferrari: {kind: marca}
  - Berlucchi: {kind: marca}
  - Moët & Chandon: {kind: marca}
  - Dom Pérignon: {kind: marca}
  - Veuve Clicquot: {kind: marca}
  - Heineken: {kind: marca}
  - Peroni: {kind: marca}
  - Moretti: {kind: marca}
  - Corona: {kind: marca}
  - Tavernello: {kind: marca}
  - Beluga
  - Cîroc
  - Stolichnaya
  - Moskovskaya
  - Finlandia
  - Artic
  - Glenfiddich
  - Glenlivet
  - Lagavulin
  - Laphroaig
  - Talisker
  - Oban
  - Bushmills
  - Four Roses
  - Wild Turkey
  - Maker's Mark
  - Nikka
  - Brugal
  - Diplomático
  - Matusalem
  - Kraken
  - Barceló: {kind: altro}
  - Bulldog
  - Malfy
  - Patrón
  - Sierra
  - Martell
  - Courvoisier
  - Kahlúa
  - Pernod
  - Ricard
  - Luxardo
  - Branca
  - Caffo
  - Pallini
  - Julia
  - Florio
