format: 3
clue: Si compra dal fioraio
coverage: partial
theme: piante
difficulty: hard
source: model-written
tails: [thing]
wordings: [Si compra dal fiorista, Si vende dal fioraio, Si vende dal fiorista, Si trova dal fioraio, Si trova dal fiorista]

familiar:
  - fiore
  - rosa
  - tulipano
  - mazzo di fiori
  - pianta
  - vaso
  - orchidea
  - girasole
  - margherita
  - bouquet
  - mimosa

entries:
  - mazzo
  - giglio
  - garofano
  - gerbera
  - crisantemo
  - calla
  - peonia
  - fresia
  - iris: {kind: fiore}
  - gladiolo
  - ranuncolo
  - anemone
  - narciso
  - giacinto
  - ortensia
  - dalia
  - lavanda
  - mughetto
  - geranio
  - ciclamino
  - primula
  - viola
  - begonia
  - azalea
  - gardenia
  - camelia
  - gelsomino
  - stella di Natale
  - vischio
  - agrifoglio
  - cactus
  - pianta grassa
  - bonsai
  - ficus
  - felce
  - edera
  - corona
  - ghirlanda
  - cesto
  - composizione
  - centrotavola
  - terriccio
  - concime
  - semi
  - bulbo
  - sottovaso
  - annaffiatoio: {kind: altro}
  - nastro
  - fiocco
  - biglietto
  - lilium
  - lisianthus
  - gipsofila
  - anturio
  - strelitzia
  - protea
  - amarillide
  - alstroemeria
  - bocca di leone
  - violaciocca
  - delfinio
  - fiordaliso
  - lillà
  - statice
  - tuberosa
  - zinnia
  - petunia
  - surfinia
  - erica
  - ibisco
  - aloe
