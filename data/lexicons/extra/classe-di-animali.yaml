format: 3
clue: È una classe di animali
coverage: partial
theme: animali
difficulty: hard
source: model-written
wordings: [Categorie di animali, Classi del regno animale, Classificazione degli animali]
within: [animale]

familiar:
  - mammiferi
  - uccelli
  - pesci
  - rettili
  - anfibi
  - insetti

entries:
  - vertebrati
  - invertebrati
  - molluschi
  - crostacei
  - aracnidi  # ok: spelling
  - artropodi
  - anellidi
  - echinodermi
  - poriferi
  - celenterati
  - miriapodi
  - cefalopodi
  - gasteropodi
  - bivalvi
  - platelminti
  - nematodi

disputed:
  - felini
  - roditori
  - cetacei
  - primati
  - marsupiali
  - erbivori
  - carnivori
  - onnivori
  - ovipari
  - vivipari
