format: 3
clue: È una bevanda alcolica
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [drink, recipe, compound, free, place]
wordings: [Alcolici, Tipi di alcolici, Nomi di alcolici, Bevande con l'alcol, Bevande che fanno ubriacare]
within: [bevanda, vino, marca]

familiar:
  - vino
  - birra
  - vodka
  - whisky
  - rum
  - gin
  - grappa: {kind: bevanda}
  - spumante
  - champagne: {kind: bevanda}
  - prosecco
  - limoncello
  - tequila
  - spritz
  - amaro
  - liquore

entries:
  - cognac: {kind: bevanda}
  - brandy
  - sambuca
  - amaretto: {kind: bevanda}
  - mirto: {kind: bevanda}
  - nocino
  - assenzio: {kind: bevanda}
  - sakè
  - sidro
  - idromele
  - sangria
  - vin brulé
  - vermut
  - marsala
  - porto: {kind: bevanda}
  - sherry
  - vin santo
  - passito
  - moscato: {kind: bevanda}
  - lambrusco
  - Chianti
  - Barolo
  - Brunello
  - Martini: {kind: bevanda}
  - Campari: {kind: bevanda}
  - Aperol: {kind: bevanda}
  - Baileys: {kind: bevanda}
  - Jägermeister: {kind: bevanda}
  - Montenegro: {kind: bevanda}
  - Averna: {kind: bevanda}
  - fernet
  - Cynar: {kind: bevanda}
  - Malibu: {kind: bevanda}
  - Cointreau: {kind: bevanda}
  - bourbon
  - scotch: {kind: bevanda}
  - acquavite
  - ouzo
  - raki
  - pastis
  - mezcal
  - cachaça
  - pisco
  - calvados
  - armagnac
  - maraschino
  - alchermes
  - anisetta
  - genepì: {kind: bevanda}
  - rosolio
  - punch
  - bombardino: {kind: bevanda}
  - cocktail: {kind: bevanda}
  - mojito
  - negroni
  - margarita
  - daiquiri
  - gin tonic
  - cuba libre
  - piña colada
  - caipirinha
  - bloody Mary
  - Bellini
  - americano: {kind: bevanda}
  - soju
  - Vov: {kind: bevanda}
  - Strega: {kind: bevanda}
  - rosé: {kind: bevanda}

wrong:
  - aranciata
  - gassosa
  - chinotto: {kind: bevanda}
  - Crodino: {kind: bevanda}
