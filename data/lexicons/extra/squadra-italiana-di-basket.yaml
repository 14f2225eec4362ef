format: 3
clue: È una squadra italiana di basket
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Squadre italiane di basket, Squadre di pallacanestro italiane, Club italiani di basket]

familiar:
  - Olimpia Milano: {kind: altro}
  - Virtus Bologna: {kind: altro}
  - Fortitudo Bologna: {kind: altro}
  - Varese: {kind: squadra}
  - Cantù: {kind: squadra}
  - Reyer Venezia
  - Dinamo Sassari: {kind: altro}

entries:
  - Olimpia: {kind: altro}
  - Milano: {kind: altro}
  - Armani Milano
  - Virtus: {kind: altro}
  - Bologna: {kind: altro}
  - Fortitudo: {kind: altro}
  - Pallacanestro Varese
  - Pallacanestro Cantù
  - Dinamo: {kind: altro}
  - Sassari: {kind: altro}
  - Mens Sana Siena
  - Treviso: {kind: squadra}
  - Benetton Treviso
  - Pesaro: {kind: altro}
  - Victoria Libertas
  - Scavolini Pesaro
  - VL Pesaro
  - Virtus Roma
  - Brescia: {kind: squadra}
  - Germani Brescia
  - Trento: {kind: squadra}
  - Aquila Trento
  - Reggiana: {kind: squadra}
  - Reggio Emilia: {kind: altro}
  - Derthona: {kind: squadra}
  - Tortona: {kind: altro}
  - Trieste: {kind: altro}
  - Napoli: {kind: squadra}
  - Napoli Basket
  - Brindisi: {kind: squadra}
  - Cremona: {kind: altro}
  - Vanoli Cremona
  - Pistoia: {kind: altro}
  - Scafati: {kind: altro}
  - Trapani: {kind: squadra}
  - Trapani Shark
  - Udine: {kind: altro}
  - Juvecaserta
  - Avellino: {kind: squadra}
  - Scandone Avellino
  - Verona: {kind: squadra}
  - Scaligera Verona
  - Torino: {kind: squadra}
  - Auxilium Torino
  - Livorno: {kind: squadra}
  - Viola Reggio Calabria
  - Orlandina: {kind: squadra}
  - Capo d'Orlando: {kind: altro}
  - Biella: {kind: altro}
  - Forlì: {kind: squadra}
  - Rimini: {kind: squadra}
  - Roseto: {kind: altro}
  - Rieti: {kind: squadra}
  - Fabriano: {kind: altro}
  - Montecatini: {kind: squadra}
  - Teramo: {kind: squadra}
  - Schio: {kind: squadra}
  - Famila Schio
