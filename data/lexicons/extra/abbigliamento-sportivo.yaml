format: 3
clue: Si indossa per fare sport
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Abbigliamento sportivo, Vestiti sportivi, Indumenti sportivi, Capi per fare sport]
within: [cosa]

familiar:
  - tuta
  - scarpe da ginnastica
  - pantaloncini
  - maglietta
  - felpa
  - leggings
  - costume
  - calzettoni
  - canotta
  - casco

entries:
  - maglia
  - divisa
  - pettorina
  - top
  - reggiseno sportivo
  - body
  - tutù
  - calzamaglia
  - scaldamuscoli
  - ciclisti
  - gonnellino
  - polo
  - kimono
  - cintura: {kind: indumento}
  - muta
  - cuffia
  - occhialini
  - accappatoio
  - k-way
  - maglia termica
  - tuta da sci
  - scarpini
  - scarpette
  - scarponi
  - pattini
  - calzini
  - polsino
  - fascia
  - cappellino
  - visiera
  - guanti
  - guantoni
  - parastinchi
  - ginocchiere
  - gomitiere
  - paradenti
  - maschera
  - scarpe
  - sneakers
  - t-shirt
  - calzoncini
  - shorts
  - bermuda
  - pantaloni
  - fuseaux
  - pantacollant
  - calze
  - casacca
  - completino
  - giacca a vento
  - pile
  - berretto
  - bandana
  - occhiali
  - scarponcini
  - pinne
  - sospensorio
  - conchiglia
  - cavigliera
  - caschetto
  - salopette
  - scaldacollo
