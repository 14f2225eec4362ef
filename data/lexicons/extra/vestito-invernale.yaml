format: 3
clue: Si indossa d'inverno
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Vestiti invernali, Abbigliamento invernale, Indumenti per il freddo, Cose che si indossano quando fa freddo, Capi invernali]
within: [cosa]

familiar:
  - cappotto
  - sciarpa
  - guanti
  - maglione
  - cappello
  - piumino
  - giubbotto
  - stivali
  - felpa
  - berretto
  - calzettoni

entries:
  - giaccone
  - giacca a vento
  - giacca
  - parka
  - montgomery
  - loden
  - montone
  - pelliccia
  - mantella
  - poncho
  - scialle
  - pile
  - dolcevita
  - lupetto
  - pullover
  - cardigan
  - golf
  - gilet
  - maglia termica
  - canottiera
  - camicia di flanella
  - pantaloni
  - jeans: {kind: indumento}
  - tuta da sci
  - calzamaglia
  - collant
  - calze
  - scaldamuscoli
  - scaldacollo
  - paraorecchie
  - passamontagna
  - cuffia
  - colbacco
  - muffole
  - manicotto
  - scarponi
  - doposci
  - anfibi
  - stivaletti
  - pantofole
  - pigiama
  - vestaglia
  - impermeabile
  - maglia
  - maglioncino
  - girocollo
  - giubbino
  - bomber
  - eskimo
  - paltò
  - pastrano
  - soprabito
  - mantello
  - tabarro
  - caban
  - anorak
  - pellicciotto
  - smanicato
  - stola
  - pashmina
  - basco
  - coppola
  - zuccotto
  - papalina
  - cappuccio
  - fascia
  - calzini
  - leggings
  - mutandoni
  - maglia della salute
  - pantaloni di velluto
  - tuta
  - salopette
  - ghette
  - scarponcini
  - polacchini
  - Moon Boot
  - Ugg
  - babbucce
