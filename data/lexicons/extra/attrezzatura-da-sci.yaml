format: 3
clue: Serve per sciare
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Attrezzatura da sci, Cose per sciare, Equipaggiamento da sci, Occorrente per sciare, Equipaggiamento dello sciatore, Si porta a sciare]
within: [cosa]

familiar:
  - sci
  - scarponi
  - bastoncini
  - casco
  - guanti
  - maschera
  - tuta
  - skipass

entries:
  - racchette
  - attacchi
  - giacca a vento
  - pantaloni
  - salopette
  - occhiali
  - scaldacollo
  - passamontagna
  - berretto
  - sciarpa
  - calzettoni
  - maglia termica
  - calzamaglia
  - pile
  - paraschiena
  - sciolina
  - lamine
  - pelli di foca
  - portasci
  - zaino
  - crema solare
  - burrocacao
  - neve
  - pista
  - seggiovia
  - skilift
  - doposci
  - ARVA
  - snowboard
  - catene
  - funivia
  - cabinovia
  - maestro: {kind: altro}
  - giacca
  - piumino
  - giubbotto
  - cappello
  - cuffia
  - muffole
  - calze
  - calzini
  - maglione
  - fascia
  - paraorecchie
  - mascherina
  - occhiali da sole
  - ghette
  - ginocchiere
  - parastinchi
  - pettorale
  - sonda
  - pala
