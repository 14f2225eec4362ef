format: 2
clue: È un gruppo di animali
coverage: common
theme: animali
difficulty: hard
source: model-written
wordings: [Nomi collettivi di animali, Insiemi di animali]

familiar:
  - branco
  - gregge
  - mandria
  - stormo
  - sciame
  - banco

entries:
  - muta
  - colonia
  - cucciolata
  - nidiata
  - covata
  - armento
  - frotta
  - torma
  - nugolo
  - famiglia
  - clan
  - harem
  - pariglia
  - bestiame
  - pollame
  - fauna
  - selvaggina
  - carovana
  - orda
  - volo

disputed:
  - alveare
  - formicaio
  - vespaio
  - mammiferi
  - rettili
  - anfibi
  - uccelli
  - pesci
  - insetti
  - felini
  - roditori
  - vertebrati
  - invertebrati
  - molluschi
  - crostacei
  - bovini
  - ovini
  - equini
  - suini
  - erbivori
  - carnivori
