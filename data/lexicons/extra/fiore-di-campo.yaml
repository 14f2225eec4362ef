format: 3
clue: È un fiore di campo
coverage: partial
theme: piante
difficulty: hard
source: model-written
tails: [size, free, place]
wordings: [Fiori selvatici, Fiori di prato, Fiori spontanei]
within: [pianta]

familiar:
  - margherita
  - papavero
  - fiordaliso
  - viola
  - primula
  - dente di leone
  - camomilla
  - ranuncolo

entries:
  - violetta
  - pratolina
  - nontiscordardimé
  - trifoglio
  - malva
  - campanula
  - cicoria
  - calendula
  - achillea: {kind: fiore}
  - veronica
  - cardo
  - borragine
  - anemone
  - crocus
  - botton d'oro
  - iperico
  - silene
  - convolvolo
  - pervinca: {kind: fiore}
  - narciso
  - ciclamino
  - bucaneve
  - muscari
  - bocca di leone
  - rosa canina
  - girasole
  - lavanda
  - nigella
  - gittaione
  - ginestrino
  - lupinella
  - sulla
  - veccia
  - scabiosa
  - linaria
  - verbasco
  - viperina
  - saponaria
  - acetosella
  - celidonia
  - potentilla
  - tanaceto
  - gladiolo
  - giaggiolo
  - orchidea
  - lino
