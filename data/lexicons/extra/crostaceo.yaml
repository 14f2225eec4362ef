format: 3
clue: È un crostaceo
coverage: common
theme: animali
difficulty: hard
source: model-written
wordings: [Tipi di crostacei, Specie di crostacei]
within: [animale]

familiar:
  - granchio
  - gambero
  - aragosta: {kind: animale}
  - astice
  - gamberetto: {kind: animale}
  - scampo: {kind: animale}
  - gamberone
  - paguro

entries:
  - mazzancolla
  - canocchia
  - pannocchia: {kind: animale}
  - granseola
  - granciporro
  - granchio blu
  - granchio reale
  - granchio violinista
  - granchio del cocco
  - gambero di fiume
  - gambero rosso
  - krill
  - magnosa
  - moleca
  - balano  # ok: spelling
  - lepade
  - percebe
  - dafnia
  - artemia
  - copepode
  - porcellino di terra
  - pulce di mare
  - favollo
  - granchio di fiume
  - granchio verde
  - granchio ragno
  - granchio delle nevi
  - granchio gigante del Giappone
  - gambero viola
  - gambero rosa
  - gambero della Louisiana
  - schia
  - triops
  - gammaro
  - isopode
  - anfipode
  - galatea

wrong:
  - cozza
  - vongola: {kind: animale}
  - polpo
  - ostrica
