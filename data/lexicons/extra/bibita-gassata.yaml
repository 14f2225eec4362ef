format: 3
clue: È una bibita gassata
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Bevande gassate, Bibite con le bollicine, Bibite frizzanti, Bevande gasate]
within: [bevanda]

familiar:
  - Coca-Cola: {kind: bevanda}
  - Fanta: {kind: bevanda}
  - Sprite
  - Pepsi: {kind: bevanda}
  - aranciata
  - chinotto: {kind: bevanda}
  - gassosa
  - acqua frizzante
  - cedrata

entries:
  - cola: {kind: bevanda}
  - acqua tonica
  - limonata
  - Lemonsoda: {kind: bevanda}
  - Oransoda: {kind: bevanda}
  - Schweppes: {kind: bevanda}
  - "7 Up": {kind: bevanda}
  - spuma: {kind: bevanda}
  - ginger: {kind: bevanda}
  - ginger ale
  - ginger beer
  - soda: {kind: bevanda}
  - seltz
  - Crodino: {kind: bevanda}
  - Sanbittèr: {kind: bevanda}
  - Gingerino
  - bitter
  - Red Bull: {kind: bevanda}
  - Monster: {kind: bevanda}
  - Burn: {kind: bevanda}
  - energy drink
  - Dr Pepper: {kind: bevanda}
  - Mountain Dew: {kind: bevanda}
  - Coca-Cola Zero
  - Coca-Cola Light
  - Chinò: {kind: bevanda}
  - Orangina: {kind: bevanda}
  - Mirinda
  - Tassoni: {kind: bevanda}
  - Sanpellegrino: {kind: bevanda}
  - Kinley: {kind: bevanda}
  - root beer
  - kombucha
  - Perrier: {kind: bevanda}
  - Ferrarelle: {kind: bevanda}
  - pompelmo
  - Molecola: {kind: bevanda}
  - aranciata amara
  - Idrolitina: {kind: bevanda}
  - Brasilena
  - Fanta Lemon
  - Pepsi Max
  - Rockstar
  - Mezzo Mix
  - Almdudler
  - Irn-Bru
  - Fever-Tree
  - Ramune

disputed:
  - birra
  - spumante
  - prosecco
  - champagne: {kind: bevanda}
  - sidro
  - spritz
  - lambrusco
  - Campari soda
  - acqua: {kind: bevanda}
  - gin tonic
  - moscato: {kind: bevanda}
  - vino frizzante
