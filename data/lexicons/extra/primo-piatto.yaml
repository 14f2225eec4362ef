format: 3
clue: È un primo piatto
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free, place]
wordings: [Primi, Tipi di primi piatti, Si mangia come primo]
within: [cibo]

familiar:
  - pasta: {kind: piatto}
  - lasagne: {kind: piatto}
  - risotto
  - spaghetti: {kind: piatto}
  - gnocchi: {kind: piatto}
  - carbonara
  - tortellini: {kind: piatto}
  - ravioli: {kind: piatto}
  - minestrone
  - pasta al pomodoro
  - pasta al pesto
  - amatriciana

entries:
  - riso
  - minestra
  - zuppa: {kind: piatto}
  - brodo
  - pastina: {kind: piatto}
  - vellutata
  - passato di verdure
  - cannelloni: {kind: piatto}
  - tagliatelle al ragù
  - pasta al forno
  - pasta in bianco
  - pasta al ragù
  - pasta al tonno
  - cacio e pepe
  - gricia
  - penne all'arrabbiata
  - puttanesca
  - aglio olio e peperoncino
  - spaghetti alle vongole
  - spaghetti allo scoglio
  - pasta alla Norma
  - pasta con le sarde
  - pasta e fagioli
  - pasta e ceci
  - pasta e patate
  - orecchiette alle cime di rapa
  - trofie al pesto  # ok: spelling
  - risotto alla milanese
  - risotto ai funghi
  - risi e bisi
  - insalata di riso
  - pasta fredda
  - pizzoccheri: {kind: piatto}
  - canederli
  - agnolotti: {kind: piatto}
  - cappelletti: {kind: piatto}
  - tortelli: {kind: piatto}
  - passatelli: {kind: piatto}
  - crespelle
  - ribollita
  - pappa al pomodoro
  - timballo
  - sartù
  - gnocchi alla romana: {kind: piatto}
  - penne
  - rigatoni
  - fusilli
  - maccheroni: {kind: piatto}
  - fettuccine: {kind: piatto}
  - tagliatelle: {kind: piatto}
  - pappardelle
  - linguine
  - bucatini
  - bigoli: {kind: piatto}
  - pici: {kind: piatto}
  - stracciatella: {kind: piatto}
  - spätzle: {kind: piatto}
  - ramen
  - pasta al salmone
  - pasta ai quattro formaggi
  - pasta alla boscaiola
  - pasta alla genovese
  - pasta e lenticchie
  - pasta e piselli
  - pasta e broccoli
  - pasta al burro
  - spaghetti al nero di seppia
  - spaghetti alla Nerano
  - spaghetti alla chitarra
  - spaghetti all'assassina
  - pappardelle al cinghiale
  - gnocchi alla sorrentina
  - risotto alla pescatora
  - risotto alla zucca
  - risotto al radicchio
  - riso alla cantonese
  - riso patate e cozze
  - paniscia
  - orzotto
  - vincisgrassi
  - pasticcio
  - anelletti al forno
  - tortelloni
  - cappellacci
  - anolini
  - casoncelli
  - culurgiones
  - pansotti
  - casunziei
  - cjarsons
  - gnudi
  - malfatti
  - strangolapreti
  - pisarei e fasò
  - testaroli
  - malloreddus
  - fregola
  - tajarin
  - tagliolini
  - tonnarelli
  - trenette
  - trofie  # ok: spelling
  - orecchiette
  - cavatelli
  - scialatielli
  - paccheri
  - calamarata
  - strozzapreti
  - garganelli
  - busiate
  - farfalle
  - tortiglioni
  - vermicelli
  - ziti
  - minestrina
  - semolino
  - consommé
  - jota
  - noodles

disputed:
  - polenta
  - paella
  - cuscus: {kind: piatto}
  - parmigiana: {kind: piatto}
  - pizza: {kind: piatto}

wrong:
  - cotoletta: {kind: piatto}
  - bistecca
  - tiramisù
