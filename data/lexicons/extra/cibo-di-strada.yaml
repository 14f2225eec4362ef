format: 3
clue: È un cibo di strada
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free, place]
wordings: [Street food, Specialità di street food]
within: [cibo]

familiar:
  - hot dog
  - kebab: {kind: piatto}
  - piadina: {kind: piatto}
  - arancino
  - pizza al taglio: {kind: altro}
  - panino
  - hamburger: {kind: piatto}
  - panzerotto
  - patatine fritte
  - supplì

entries:
  - pizza: {kind: piatto}
  - focaccia
  - farinata: {kind: piatto}
  - panelle: {kind: piatto}
  - sfincione
  - pane con la milza
  - stigghiola
  - crocchè
  - pizza fritta
  - pizza a portafoglio
  - cuoppo
  - frittatina
  - arrosticini: {kind: piatto}
  - olive ascolane
  - porchetta: {kind: piatto}
  - lampredotto
  - schiacciata
  - tigella
  - gnocco fritto
  - puccia: {kind: piatto}
  - bombette
  - rustico
  - trapizzino
  - salamella
  - caldarroste
  - pannocchia
  - crêpe: {kind: piatto}
  - waffle
  - churros
  - gelato
  - granita
  - cannolo
  - zucchero filato
  - tacos
  - burrito
  - empanada
  - arepa
  - falafel
  - gyros
  - souvlaki
  - samosa
  - bao: {kind: piatto}
  - fish and chips
  - pretzel
  - currywurst
  - pad thai
  - takoyaki
  - calzone
  - pinsa
  - panuozzo
  - pizzetta
  - tramezzino
  - toast
  - crescione
  - crescia  # ok: spelling
  - torta al testo
  - erbazzone
  - borlengo
  - panissa
  - sgabei
  - frisceu
  - coccoli
  - necci
  - castagnaccio
  - sgagliozze
  - popizze  # ok: spelling
  - pettole
  - zeppole
  - montanara
  - mozzarella in carrozza
  - scagliozzi
  - taralli
  - cartocciata
  - cipollina
  - scaccia
  - frittola
  - quarume
  - trippa
  - salsiccia
  - würstel
  - spiedini
  - fritto misto
  - pollo fritto
  - bagel
  - wrap
  - nachos
  - quesadilla
  - tamales
  - shawarma
  - pita
  - börek
  - lángos
  - cevapcici
  - poutine
  - satay
  - yakitori
  - okonomiyaki
  - onigiri
  - gyoza
  - involtini primavera
  - noodles
  - ramen
  - bombolone
  - ciambella
  - grattachecca
  - popcorn
  - lupini
