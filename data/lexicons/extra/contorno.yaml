format: 3
clue: È un contorno
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [size, recipe, compound, free, place]
wordings: [Tipi di contorno, Si mangia come contorno]
within: [cibo]

familiar:
  - insalata
  - patatine fritte
  - patate al forno
  - purè
  - verdure grigliate
  - spinaci
  - piselli
  - carote
  - zucchine
  - pomodori
  - patate

entries:
  - patatine
  - fagiolini
  - fagioli
  - ceci
  - lenticchie
  - fave
  - broccoli
  - cavolfiore
  - cavoletti di Bruxelles
  - finocchi
  - melanzane
  - peperoni
  - peperonata
  - caponata
  - ratatouille
  - funghi
  - funghi trifolati
  - carciofi
  - asparagi
  - bietole
  - cicoria
  - friarielli
  - cime di rapa
  - puntarelle: {kind: piatto}
  - scarola
  - radicchio
  - rucola
  - verza
  - crauti: {kind: piatto}
  - cipolline
  - zucca
  - cetrioli
  - barbabietole
  - mais
  - cardi
  - agretti
  - patate lesse
  - crocchette
  - insalata mista
  - insalata russa
  - verdure al vapore
  - verdure
  - pinzimonio
  - giardiniera
  - anelli di cipolla
  - patate arrosto
  - patate duchessa
  - patate al cartoccio
  - insalata di patate
  - rösti
  - gratin
  - patate dolci
  - insalata di pomodori
  - insalata verde
  - insalata di arance
  - insalata di rinforzo
  - coleslaw
  - lattuga
  - valeriana
  - indivia
  - catalogna
  - erbette
  - coste
  - cavolo
  - cavolo nero
  - cavolo cappuccio
  - broccoletti
  - porri
  - cipolle
  - rape
  - ravanelli
  - sedano
  - sedano rapa
  - topinambur
  - taccole
  - friggitelli
  - lampascioni
  - olive
  - sottaceti
  - carciofi alla romana
  - carciofi alla giudia
  - zucchine alla scapece
  - melanzane a funghetto
  - fagioli all'uccelletto
  - piselli al prosciutto
  - finocchi gratinati
  - cipolline in agrodolce
  - ciambotta
  - friggione
  - vignarola
  - edamame

disputed:
  - polenta
  - riso
  - parmigiana: {kind: piatto}
