format: 3
clue: È una bevanda analcolica
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [drink, recipe, compound, free, place]
wordings: [Analcolici, Bibite analcoliche, Bevande senza alcol]
within: [bevanda, marca]

familiar:
  - acqua: {kind: bevanda}
  - Coca-Cola: {kind: bevanda}
  - aranciata
  - succo di frutta
  - tè: {kind: bevanda}
  - Fanta: {kind: bevanda}
  - Sprite
  - limonata
  - latte: {kind: bevanda}
  - spremuta
  - chinotto: {kind: bevanda}

entries:
  - succo: {kind: bevanda}
  - Pepsi: {kind: bevanda}
  - cola: {kind: bevanda}
  - gassosa
  - cedrata
  - acqua tonica
  - spuma: {kind: bevanda}
  - ginger: {kind: bevanda}
  - ginger ale
  - Crodino: {kind: bevanda}
  - Sanbittèr: {kind: bevanda}
  - Lemonsoda: {kind: bevanda}
  - Schweppes: {kind: bevanda}
  - "7 Up": {kind: bevanda}
  - Estathé: {kind: bevanda}
  - tè freddo
  - Red Bull: {kind: bevanda}
  - Monster: {kind: bevanda}
  - Gatorade
  - Powerade: {kind: bevanda}
  - caffè: {kind: bevanda}
  - cappuccino: {kind: bevanda}
  - orzo: {kind: bevanda}
  - cioccolata calda
  - camomilla: {kind: bevanda}
  - tisana
  - frullato
  - frappè: {kind: bevanda}
  - milkshake
  - smoothie
  - centrifuga: {kind: bevanda}
  - orzata
  - latte di mandorla
  - acqua e menta
  - sciroppo: {kind: bevanda}
  - granita: {kind: bevanda}
  - bubble tea
  - acqua di cocco
  - birra analcolica
  - Shirley Temple: {kind: altro}
  - virgin mojito
  - soda: {kind: bevanda}
  - kombucha
  - Oransoda
  - Gingerino
  - Dr Pepper
  - Mountain Dew
  - Orangina
  - Nestea
  - Burn
  - Energade
  - energy drink
  - ginger beer
  - root beer
  - seltz
  - tamarindo
  - granatina
  - acqua frizzante
  - estratto
  - nettare
  - ACE
  - infuso
  - karkadè
  - mate
  - matcha
  - rooibos
  - chai
  - tè verde
  - ginseng
  - espresso
  - caffellatte
  - latte macchiato
  - marocchino
  - kefir
  - ayran
  - lassi
  - horchata
  - mocktail

wrong:
  - vino
  - vodka
  - grappa: {kind: bevanda}
