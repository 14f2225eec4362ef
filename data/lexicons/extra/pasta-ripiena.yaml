format: 3
clue: È una pasta ripiena
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Tipi di pasta ripiena, Formati di pasta ripiena]
within: [cosa]

familiar:
  - tortellini
  - ravioli
  - cappelletti
  - agnolotti
  - tortelloni
  - cannelloni
  - tortelli

entries:
  - anolini
  - agnolini
  - cappellacci
  - casoncelli
  - culurgiones
  - pansotti: {kind: pasta}
  - mezzelune
  - plin
  - marubini
  - casunziei
  - cjarsons
  - Schlutzkrapfen
  - fagottini
  - caramelle
  - girasoli
  - panzerotti
  - balanzoni
  - scarpinocc
  - tordelli
  - raviolini
  - ravioloni
  - sacchettini
  - triangoli
  - quadrucci ripieni
  - conchiglioni ripieni
  - paccheri ripieni
  - pierogi
  - pelmeni
  - gyoza
  - wonton
  - ravioli del plin
  - tortelli di zucca
  - calcioni
  - mandu
  - manti
  - vareniki
  - ravioli cinesi

disputed:
  - lasagne
  - crespelle
  - conchiglioni
  - paccheri
  - gnocchi ripieni
  - rotolo
  - lumaconi

wrong:
  - spaghetti
  - fusilli
