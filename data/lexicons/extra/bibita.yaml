format: 3
clue: È una bibita
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [drink, recipe, compound, free, place]
wordings: [Tipi di bibite, Nomi di bibite, Bibite fresche, Soft drink]
within: [bevanda, marca]

familiar:
  - Coca-Cola: {kind: bevanda}
  - aranciata
  - Fanta: {kind: bevanda}
  - Sprite
  - limonata
  - chinotto: {kind: bevanda}
  - gassosa
  - tè freddo
  - Pepsi: {kind: bevanda}
  - succo di frutta
  - cedrata

entries:
  - cola: {kind: bevanda}
  - acqua tonica
  - soda: {kind: bevanda}
  - spuma: {kind: bevanda}
  - ginger: {kind: bevanda}
  - ginger ale
  - ginger beer
  - orzata
  - tamarindo: {kind: bevanda}
  - acqua e menta
  - latte di mandorla
  - spremuta
  - Estathé: {kind: bevanda}
  - Lemonsoda: {kind: bevanda}
  - Oransoda: {kind: bevanda}
  - Schweppes: {kind: bevanda}
  - Seven Up: {kind: bevanda}
  - Dr Pepper: {kind: bevanda}
  - Crodino: {kind: bevanda}
  - Sanbittèr: {kind: bevanda}
  - Gingerino
  - Red Bull: {kind: bevanda}
  - Monster: {kind: bevanda}
  - Gatorade
  - Powerade: {kind: bevanda}
  - energy drink
  - kombucha
  - acqua brillante
  - bitter
  - seltz
  - Chinò
  - Orangina
  - Mirinda
  - Mountain Dew
  - Burn
  - Energade
  - Nestea
  - Fuze Tea
  - Coca-Cola Zero
  - Tassoni
  - Brasilena
  - root beer
  - granatina
  - mandarinata
  - aranciata amara
  - ACE
  - acqua di cocco

disputed:
  - acqua: {kind: bevanda}
  - birra
  - frullato
  - frappè: {kind: bevanda}
  - granita: {kind: bevanda}
  - tè: {kind: bevanda}
  - latte: {kind: bevanda}
  - spritz

wrong:
  - grappa: {kind: bevanda}
  - whisky
  - brodo
  - caffè: {kind: bevanda}
