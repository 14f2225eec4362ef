format: 3
clue: È una fiaba
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Favole, Titoli di fiabe, Fiabe e favole, Favole per bambini, Fiabe famose]

familiar:
  - Cappuccetto Rosso
  - Cenerentola: {kind: titolo}
  - Biancaneve: {kind: titolo}
  - I tre porcellini
  - Pinocchio: {kind: titolo}
  - Hansel e Gretel
  - La bella addormentata nel bosco: {kind: titolo}
  - Il gatto con gli stivali
  - Pollicino: {kind: titolo}
  - Il brutto anatroccolo
  - La sirenetta: {kind: titolo}
  - La bella e la bestia
  - Raperonzolo: {kind: titolo}
  - Peter Pan: {kind: titolo}

entries:
  - Biancaneve e i sette nani
  - Rapunzel: {kind: titolo}
  - Pollicina: {kind: titolo}
  - Mignolina: {kind: titolo}
  - La piccola fiammiferaia
  - La principessa sul pisello
  - Il soldatino di stagno
  - Il soldatino di piombo
  - I vestiti nuovi dell'imperatore
  - La regina delle nevi
  - Scarpette rosse: {kind: titolo}
  - L'acciarino magico
  - I cigni selvatici
  - L'usignolo
  - Il pifferaio magico
  - Il pifferaio di Hamelin
  - I musicanti di Brema
  - Il principe ranocchio
  - Il lupo e i sette capretti
  - Tremotino: {kind: titolo}
  - Barbablù: {kind: titolo}
  - Pelle d'asino: {kind: titolo}
  - Riccioli d'oro: {kind: titolo}
  - Riccioli d'oro e i tre orsi
  - Jack e il fagiolo magico
  - Il fagiolo magico
  - Aladino: {kind: titolo}
  - La lampada di Aladino
  - Alì Babà e i quaranta ladroni
  - Alì Babà
  - Sindbad il marinaio
  - Le mille e una notte
  - Alice nel Paese delle Meraviglie: {kind: titolo}
  - Il mago di Oz
  - Lo schiaccianoci
  - La cicala e la formica
  - La volpe e l'uva
  - La lepre e la tartaruga
  - Il lupo e l'agnello
  - Il corvo e la volpe
  - Il leone e il topo
  - Al lupo al lupo
  - La gallina dalle uova d'oro
  - Il topo di città e il topo di campagna
  - La rana e il bue
  - La volpe e la cicogna
  - L'oca d'oro
  - Il prode piccolo sarto
  - Biancaneve e Rosarossa
  - Il pesciolino d'oro
  - Il gigante egoista
  - Il principe felice
  - Pierino e il lupo
  - Prezzemolina
  - Giufà
  - L'omino di pan di zenzero
  - La guardiana delle oche
  - Gli gnomi e il calzolaio
  - Madama Holle: {kind: altro}

disputed:
  - Il piccolo principe
  - Robin Hood
  - Bambi: {kind: titolo}
  - Dumbo: {kind: titolo}
  - Il libro della giungla
  - Frozen: {kind: titolo}
  - Il re leone
  - Mulan: {kind: titolo}
  - La spada nella roccia
