format: 3
clue: È un ingrediente di una torta
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Ingredienti per dolci, Si mette in una torta, Ingredienti di pasticceria]
within: [cosa]

familiar:
  - farina
  - zucchero
  - uova
  - burro
  - latte: {kind: cibo}
  - lievito
  - cioccolato: {kind: cibo}
  - cacao
  - panna
  - vaniglia

entries:
  - olio
  - sale
  - acqua
  - yogurt: {kind: cibo}
  - ricotta
  - mascarpone
  - formaggio spalmabile
  - margarina
  - strutto
  - miele
  - marmellata
  - Nutella: {kind: cibo}
  - crema: {kind: cibo}
  - zucchero a velo
  - zucchero di canna
  - vanillina
  - fecola
  - amido
  - bicarbonato
  - cremor tartaro
  - colla di pesce
  - gelatina
  - limone
  - scorza di limone
  - arancia
  - cannella
  - caffè
  - rum
  - liquore
  - mele
  - pere
  - fragole
  - banane
  - ciliegie
  - frutti di bosco
  - frutta
  - carote
  - noci
  - nocciole
  - mandorle
  - pistacchi
  - pinoli
  - uvetta
  - canditi
  - cocco
  - gocce di cioccolato
  - biscotti
  - savoiardi
  - amaretti
  - pan di Spagna
  - pasta frolla
  - pasta sfoglia
  - glassa
  - caramello
  - pasta di zucchero
  - colorante
  - tuorlo: {kind: cibo}
  - albume: {kind: cibo}
  - latte condensato
  - codette
  - maizena
  - farina di mandorle
  - farina di riso
  - farina di mais
  - semolino
  - lievito di birra
  - lievito madre
  - ammoniaca
  - agar agar
  - glucosio
  - sciroppo d'acero
  - melassa
  - stevia
  - marzapane
  - meringhe
  - granella
  - zuccherini
  - confettini
  - cialda
  - wafer
  - alchermes
  - marsala
  - limoncello
  - zenzero
  - noce moscata
  - chiodi di garofano
  - anice
  - menta
  - ananas
