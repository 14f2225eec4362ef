format: 3
clue: È un liquore
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Superalcolici, Liquori e distillati, Tipi di liquore, Nomi di liquori, Bevande superalcoliche]
within: [bevanda]

familiar:
  - limoncello
  - grappa: {kind: bevanda}
  - whisky
  - vodka
  - rum
  - gin
  - sambuca
  - amaro
  - tequila
  - cognac: {kind: bevanda}
  - amaretto: {kind: bevanda}
  - brandy
  - mirto: {kind: bevanda}

entries:
  - nocino
  - Baileys: {kind: bevanda}
  - Strega: {kind: bevanda}
  - Cointreau: {kind: bevanda}
  - Grand Marnier: {kind: bevanda}
  - maraschino
  - alchermes
  - anisetta
  - anice: {kind: bevanda}
  - assenzio: {kind: bevanda}
  - genepì: {kind: bevanda}
  - genziana: {kind: bevanda}
  - rosolio
  - ratafià
  - centerbe
  - arancello
  - mandarinetto: {kind: bevanda}
  - meloncello
  - fragolino: {kind: bevanda}
  - liquirizia
  - finocchietto: {kind: bevanda}
  - bargnolino
  - Vov: {kind: bevanda}
  - Disaronno: {kind: bevanda}
  - Malibu: {kind: bevanda}
  - Kahlúa
  - Borghetti: {kind: bevanda}
  - Galliano: {kind: bevanda}
  - Frangelico
  - curaçao
  - triple sec
  - Midori: {kind: bevanda}
  - Chartreuse: {kind: bevanda}
  - Drambuie
  - Campari: {kind: bevanda}
  - Aperol: {kind: bevanda}
  - Jägermeister: {kind: bevanda}
  - Montenegro: {kind: bevanda}
  - Averna: {kind: bevanda}
  - Lucano: {kind: bevanda}
  - Ramazzotti: {kind: bevanda}
  - Amaro del Capo: {kind: bevanda}
  - fernet
  - Cynar: {kind: bevanda}
  - Unicum: {kind: bevanda}
  - Braulio: {kind: bevanda}
  - acquavite
  - filu 'e ferru
  - bourbon
  - scotch: {kind: bevanda}
  - Jack Daniel's: {kind: bevanda}
  - armagnac
  - calvados
  - ouzo
  - raki
  - pastis
  - mistrà
  - mezcal
  - cachaça
  - pisco
  - kirsch
  - slivovitz
  - cherry
  - crema di whisky
  - Aurum
  - Vecchia Romagna: {kind: bevanda}
  - Amaretto di Saronno
  - Sheridan's
  - Amarula
  - Tia Maria
  - Bénédictine
  - Chambord
  - St-Germain
  - Passoã
  - Southern Comfort
  - Pernod
  - Ricard
  - Varnelli
  - Petrus
  - Brancamenta
  - Zucca
  - Jefferson
  - Select
  - Limoncé
  - Caffè Sport
  - Zabov
  - advocaat
  - bombardino
  - crema di limoncello
  - crema di cacao
  - crème de cassis
  - crema di menta
  - liquore al caffè
  - liquore al cioccolato
  - allorino
  - laurino
  - cedrino
  - prunella
  - china
  - rabarbaro
  - kümmel: {kind: altro}
  - sassolino
  - millefiori
  - latte di suocera
  - schnaps
  - arak
  - palinka
  - soju
  - baijiu
  - Metaxa
  - Stravecchio

disputed:
  - marsala
  - porto: {kind: bevanda}
  - sherry
  - vermut
  - Martini: {kind: bevanda}
  - sakè
  - vin santo

wrong:
  - birra
  - aranciata
