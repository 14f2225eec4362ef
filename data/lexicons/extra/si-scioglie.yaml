format: 3
clue: Si scioglie
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Cose che si sciolgono]
within: [cosa]

familiar:
  - ghiaccio
  - neve
  - gelato
  - cioccolato
  - burro
  - cera
  - candela
  - zucchero
  - sale
  - ghiacciolo

entries:
  - ghiacciaio
  - iceberg
  - pupazzo di neve
  - grandine
  - brina
  - granita
  - sorbetto
  - formaggio
  - mozzarella
  - sottiletta
  - margarina
  - strutto
  - gelatina
  - caramella
  - zucchero filato
  - miele
  - dado
  - lievito
  - cacao
  - caffè solubile
  - aspirina
  - pastiglia
  - sapone
  - detersivo
  - rossetto
  - trucco
  - colla
  - plastica
  - vetro
  - metallo
  - ferro
  - oro
  - piombo
  - stagno
  - asfalto
  - nodo
  - lacci
  - treccia
  - capelli
  - cuore
  - parlamento
  - nevischio
  - cubetto di ghiaccio
  - stalattite di ghiaccio
  - banchisa
  - igloo
  - permafrost
  - semifreddo
  - cioccolatino
  - glassa
  - caramello
  - marshmallow
  - meringa
  - lecca-lecca
  - mentina
  - zolletta
  - dolcificante
  - bicarbonato
  - orzo solubile
  - latte in polvere
  - compressa
  - lardo
  - grasso
  - fontina
  - scamorza
  - gorgonzola
  - provola
  - paraffina
  - ceralacca
  - cero
  - pastello a cera
  - burrocacao
  - saponetta
  - sali da bagno
  - catrame
  - argento
  - rame
  - bronzo
  - alluminio
  - acciaio
  - fiocco
  - chignon
  - matrimonio
  - contratto
  - band
  - assemblea
