format: 3
clue: È una squadra italiana di basket
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Squadre italiane di basket, Squadre di pallacanestro italiane, Club italiani di basket]

familiar:
  - Olimpia Milano: {aliases: [Olimpia, Milano, Armani Milano], kind: altro}
  - Virtus Bologna: {aliases: [Virtus, Bologna], kind: altro}
  - Fortitudo Bologna: {aliases: [Fortitudo], kind: altro}
  - Varese: {aliases: [Pallacanestro Varese], kind: squadra}
  - Cantù: {aliases: [Pallacanestro Cantù], kind: squadra}
  - Reyer Venezia: {aliases: [Reyer, Venezia]}
  - Dinamo Sassari: {aliases: [Dinamo, Sassari], kind: altro}

entries:
  - Mens Sana Siena: {aliases: [Mens Sana, Siena, Montepaschi Siena]}
  - Treviso: {aliases: [Benetton Treviso], kind: squadra}
  - Pesaro: {aliases: [Victoria Libertas, Scavolini Pesaro, VL Pesaro], kind: altro}
  - Virtus Roma: {aliases: [Roma]}
  - Brescia: {aliases: [Germani Brescia], kind: squadra}
  - Trento: {aliases: [Aquila Trento], kind: squadra}
  - Reggiana: {aliases: [Reggio Emilia], kind: squadra}
  - Derthona: {aliases: [Tortona], kind: squadra}
  - Trieste: {kind: altro}
  - Napoli: {aliases: [Napoli Basket], kind: squadra}
  - Brindisi: {kind: squadra}
  - Cremona: {aliases: [Vanoli Cremona], kind: altro}
  - Pistoia: {kind: altro}
  - Scafati: {kind: altro}
  - Trapani: {aliases: [Trapani Shark], kind: squadra}
  - Udine: {kind: altro}
  - Juvecaserta: {aliases: [Caserta]}
  - Avellino: {aliases: [Scandone Avellino], kind: squadra}
  - Verona: {aliases: [Scaligera Verona], kind: squadra}
  - Torino: {aliases: [Auxilium Torino], kind: squadra}
  - Livorno: {kind: squadra}
  - Viola Reggio Calabria: {aliases: [Reggio Calabria]}
  - Orlandina: {aliases: [Capo d'Orlando], kind: squadra}
  - Biella: {kind: altro}
  - Forlì: {kind: squadra}
  - Rimini: {kind: squadra}
  - Roseto: {kind: altro}
  - Rieti: {kind: squadra}
  - Fabriano: {kind: altro}
  - Montecatini: {kind: squadra}
  - Teramo: {kind: squadra}
  - Schio: {aliases: [Famila Schio], kind: squadra}
