format: 3
clue: È fatto di gomma
coverage: partial
theme: proprieta
difficulty: hard
source: model-written
wordings: [Oggetti in gomma]
within: [cosa]

familiar:
  - pneumatico: {kind: altro}
  - elastico
  - palloncino
  - stivali
  - guanti
  - palla
  - paperella
  - gomma da cancellare
  - ciuccio

entries:
  - ruota
  - camera d'aria
  - suola
  - ciabatte
  - infradito
  - galosce
  - cuffia
  - pinne
  - muta
  - maschera
  - canotto
  - gommone
  - salvagente
  - materassino
  - tubo
  - guarnizione
  - tappo
  - tappetino
  - ventosa
  - sturalavandini
  - tergicristallo
  - cinghia
  - manopola
  - timbro
  - borsa dell'acqua calda
  - tettarella
  - laccio emostatico
  - paradenti
  - pallina
  - pupazzo
  - cover
  - cinturino
  - braccialetto
  - disco da hockey
  - gomma da masticare
  - copertone
  - gomma
  - pallone
  - braccioli
  - ciambella
  - boccaglio
  - occhialini
  - zerbino
  - paracolpi
  - paraurti
  - cingolo
  - nastro trasportatore
  - guaina
  - manicotto
  - o-ring
  - gommino
  - canna dell'acqua
  - peretta
  - giocattolo
  - bambola
  - antistress
  - spatola
  - stampo
  - fionda
  - manganello
  - mazzuolo
  - tappetino del mouse
