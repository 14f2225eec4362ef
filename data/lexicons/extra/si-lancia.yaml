format: 3
clue: Si lancia
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Cose che si lanciano, Oggetti da lanciare, Si può lanciare]

familiar:
  - palla
  - sasso
  - dado
  - frisbee
  - giavellotto
  - boomerang
  - coriandoli
  - moneta
  - freccetta
  - razzo
  - riso

entries:
  - pallone
  - pallina
  - palla di neve
  - boccia
  - biglia
  - disco
  - peso
  - martello
  - lancia
  - freccia
  - coltello
  - pietra
  - bastone
  - bomba
  - granata
  - missile
  - petardo
  - satellite
  - aeroplanino
  - gavettone
  - stelle filanti
  - bouquet
  - fiore
  - cuscino
  - uovo
  - pomodoro
  - torta
  - trottola
  - yo-yo
  - lazo
  - corda
  - rete
  - amo
  - esca
  - salvagente
  - sfida
  - appello
  - allarme
  - messaggio
  - idea
  - moda
  - sguardo
  - urlo
  - bacio
  - incantesimo
