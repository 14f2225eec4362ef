format: 3
clue: È una torta
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free, place]
wordings: [Tipi di torta, Nomi di torte, Torte famose, Torte e crostate]
within: [cibo]

familiar:
  - torta di mele
  - torta al cioccolato
  - crostata
  - Sacher
  - cheesecake
  - millefoglie: {kind: dolce}
  - torta margherita
  - mimosa: {kind: dolce}
  - torta della nonna: {kind: dolce}
  - ciambellone

entries:
  - Sachertorte
  - torta paradiso
  - caprese: {kind: dolce}
  - torta di carote
  - torta allo yogurt
  - torta al limone
  - torta di ricotta
  - torta di noci
  - torta di nocciole: {kind: dolce}
  - torta di mandorle
  - torta di riso
  - torta di pere
  - ricotta e pere
  - torta alla frutta
  - torta gelato
  - torta nuziale
  - torta di compleanno
  - meringata
  - Saint Honoré
  - foresta nera: {kind: dolce}
  - red velvet: {kind: dolce}
  - sbrisolona: {kind: dolce}
  - sbriciolata
  - pastiera
  - cassata
  - tenerina
  - Barozzi
  - setteveli
  - diplomatica
  - torta delle rose: {kind: dolce}
  - torta sette vasetti
  - marmorizzata
  - pan di Spagna
  - plumcake
  - chiffon cake
  - angel cake
  - apple pie: {kind: dolce}
  - tarte Tatin: {kind: dolce}
  - pavlova
  - Linzer
  - Dobos
  - Opéra
  - charlotte
  - zuccotto: {kind: dolce}
  - castagnaccio: {kind: dolce}
  - migliaccio
  - torta paesana
  - torta Pan di Stelle
  - torta alla Nutella
  - torta al cocco
  - torta all'arancia
  - torta alle fragole
  - torta salata
  - torta pasqualina
  - torta tropicale
  - torta al caffè
  - torta al pistacchio
  - torta di castagne
  - torta di zucca
  - torta di pane
  - torta di amaretti
  - torta di pesche
  - torta di ciliegie
  - torta di grano saraceno
  - torta all'ananas
  - torta rovesciata
  - torta all'acqua
  - torta al latte caldo
  - torta del nonno
  - torta mantovana
  - torta sabbiosa
  - torta Donizetti
  - torta tagliatelle
  - torta Elvezia
  - torta Savoia
  - torta Fedora
  - torta Camilla
  - torta Kinder
  - torta Oreo
  - torta mocaccina
  - torta pistocchi
  - torta arcobaleno
  - quattro quarti
  - amor polenta
  - fregolotta
  - sacripantina
  - parrozzo
  - spongata
  - schiacciata alla fiorentina
  - ciambella
  - crostata di frutta
  - delizia al limone
  - mud cake
  - devil's food cake
  - drip cake
  - naked cake
  - banana bread
  - banoffee
  - clafoutis
  - fraisier
  - Paris-Brest
  - tropézienne
  - Esterházy
  - medovik
  - baumkuchen

disputed:
  - tiramisù
  - strudel
  - profiterole
  - bavarese: {kind: dolce}
  - brownie
  - quiche
  - zuppa inglese
