format: 3
clue: È una marca di acqua minerale
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Marche di acqua, Acque minerali, Marche di acqua in bottiglia]

familiar:
  - Levissima: {kind: marca}
  - San Benedetto: {kind: marca}
  - Sant'Anna: {kind: marca}
  - Ferrarelle: {kind: marca}
  - Lete: {kind: marca}
  - Rocchetta
  - Uliveto
  - San Pellegrino: {kind: marca}
  - Panna
  - Vera: {kind: marca}

entries:
  - Acqua Panna: {kind: marca}
  - Vitasnella: {kind: marca}
  - Lauretana: {kind: marca}
  - San Bernardo: {kind: marca}
  - Sangemini: {kind: marca}
  - Fiuggi: {kind: marca}
  - Boario: {kind: marca}
  - Norda: {kind: marca}
  - Guizza: {kind: marca}
  - Lilia: {kind: marca}
  - Sveva: {kind: marca}
  - Gaudianello: {kind: marca}
  - Brio Blu: {kind: marca}
  - Evian: {kind: marca}
  - Perrier: {kind: marca}
  - Vittel: {kind: marca}
  - Volvic: {kind: marca}
  - Fiji: {kind: marca}
  - Voss: {kind: altro}
  - Recoaro: {kind: marca}
  - Pejo: {kind: marca}
  - Surgiva: {kind: marca}
  - Plose: {kind: marca}
  - Lurisia: {kind: marca}
  - Valmora: {kind: marca}
  - Fonte Essenziale: {kind: marca}
  - Fabia: {kind: marca}
  - Egeria: {kind: marca}
  - Nepi: {kind: marca}
  - Claudia: {kind: marca}
  - Natia
  - Santagata
  - Sorgesana: {kind: altro}
  - Prata
  - Vitologatti
  - Mangiatorella
  - Fontenoce
  - Smeraldina: {kind: marca}
  - San Martino
  - Siete Fuentes
  - Dolomia
  - Goccia di Carnia
  - Maniva: {kind: marca}
  - Frasassi
  - Cerelia
  - Lynx
  - Frisia
  - Bracca
  - Gaverina
  - Santa Croce: {kind: marca}
  - Fonteviva: {kind: marca}
  - Eva
  - Sparea
  - Saguaro
  - Blues
  - Alpi Cozie: {kind: altro}
  - Cutolo
  - Leggera
  - Misia
  - Chiarella
  - Fontalba
  - Geraci
  - Sant'Antonio
  - Calizzano
  - Filette
  - Amorosa

disputed:
  - Nestlé
