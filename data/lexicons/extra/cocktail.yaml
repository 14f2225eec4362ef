format: 3
clue: È un cocktail
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Nomi di cocktail, Tipi di cocktail, Cocktail famosi, Drink, Cocktail e long drink]

familiar:
  - spritz
  - mojito
  - negroni
  - margarita
  - gin tonic
  - piña colada
  - cuba libre
  - Martini: {kind: bevanda}
  - bloody Mary
  - sex on the beach
  - americano: {kind: bevanda}

entries:
  - rum e cola
  - dry Martini
  - daiquiri
  - caipirinha
  - caipiroska
  - cosmopolitan
  - Manhattan
  - Moscow mule
  - London mule
  - Long Island: {kind: altro}
  - Long Island iced tea
  - Bellini
  - Rossini
  - Puccini
  - Tintoretto: {kind: altro}
  - mimosa: {kind: bevanda}
  - Hugo
  - negroni sbagliato
  - negroski
  - gin lemon
  - gin fizz
  - vodka lemon
  - vodka tonic
  - vodka sour
  - vodka Martini
  - vodka Red Bull
  - tequila sunrise
  - tequila bum bum
  - old fashioned
  - whisky sour
  - amaretto sour
  - pisco sour
  - Midori sour
  - mai tai
  - white Russian
  - black Russian
  - Irish coffee
  - espresso Martini
  - pornstar Martini
  - Alexander
  - B-52
  - angelo azzurro
  - blue lagoon
  - laguna blu
  - paloma
  - kir
  - boulevardier
  - sidecar: {kind: bevanda}
  - Tom Collins
  - John Collins
  - screwdriver
  - mint julep
  - gimlet
  - French 75
  - French connection
  - godfather
  - grasshopper
  - stinger
  - rusty nail
  - sazerac
  - Singapore sling
  - zombie: {kind: bevanda}
  - white lady
  - aviation
  - bramble
  - dark and stormy
  - sea breeze
  - vesper
  - Garibaldi
  - Milano-Torino
  - Campari spritz
  - Shirley Temple: {kind: altro}
  - virgin mojito
  - virgin colada
  - San Francisco
  - invisibile
  - quattro bianchi
  - Japanese ice tea
  - kamikaze: {kind: bevanda}
  - penicillin
  - hurricane
  - batida
  - Malibu e cola
  - whisky e cola
  - pirlo
  - Rob Roy
  - paradise
  - clover club
  - last word
  - horse's neck
  - planter's punch
  - Bacardi: {kind: bevanda}

disputed:
  - sangria
  - Campari: {kind: bevanda}
  - Aperol: {kind: bevanda}
  - Crodino: {kind: bevanda}
  - punch
  - bombardino: {kind: bevanda}
  - sgroppino: {kind: bevanda}
  - Campari soda
  - Malibu: {kind: bevanda}
  - analcolico
  - aperitivo: {kind: bevanda}
  - cocktail di gamberi
  - molotov: {kind: altro}
