format: 3
clue: È una canzone dei film Disney
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani dei film Disney, Successi dei film Disney, Canzoni Disney, Canzoni dei cartoni Disney]
within: [canzone]

familiar:
  - Hakuna Matata
  - All'alba sorgerò
  - In fondo al mar
  - Il cerchio della vita
  - Il mondo è mio
  - I sogni son desideri
  - Supercalifragilistichespiralidoso

entries:
  - Let It Go
  - Bibbidi-bobbidi-bu
  - Lo stretto indispensabile
  - Tutti quanti voglion fare jazz
  - Un amico come me
  - Stia con noi
  - La bella e la bestia
  - Parte del tuo mondo
  - Baciala
  - I colori del vento
  - Farò di te un uomo
  - Riflesso
  - Voglio diventar presto un re
  - L'amore è nell'aria stasera
  - Sarò re
  - Hai un amico in me
  - Non si nomina Bruno
  - Oltre l'orizzonte
  - Tranquilla
  - "Facciamo un pupazzo insieme?"
  - Nell'ignoto
  - Ricordami
  - Un poco loco
  - Ehi-ho
  - Impara a fischiettar
  - Un poco di zucchero
  - Cam caminì
  - Urca urca tirulero
  - Crudelia De Mon: {kind: titolo}
  - Ce la posso fare
  - Sei dentro me
  - Il principe Alì
  - Notti d'oriente
  - Bella notte
