format: 3
clue: Si porta in palestra
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
tails: [thing]
wordings: [Nel borsone della palestra, Nella borsa della palestra]
within: [cosa]

familiar:
  - borsone
  - asciugamano
  - borraccia
  - scarpe da ginnastica
  - tuta
  - maglietta
  - pantaloncini
  - acqua
  - ciabatte
  - accappatoio

entries:
  - borsa
  - leggings
  - top
  - canottiera
  - felpa
  - calzini
  - cambio
  - mutande
  - guanti
  - fascia
  - polsino
  - elastico
  - cintura
  - ginocchiera
  - tappetino
  - corda
  - lucchetto
  - tessera
  - scheda
  - certificato medico
  - cuffie
  - auricolari
  - telefono
  - orologio
  - cardiofrequenzimetro
  - shampoo
  - bagnoschiuma
  - deodorante
  - phon
  - pettine
  - spazzola
  - barretta
  - integratore
  - shaker
  - proteine
  - banana: {kind: altro}
  - magnesite
  - zaino
  - sacca
  - telo
  - bottiglietta
  - scarpe
  - sneakers
  - shorts
  - calze
  - reggiseno sportivo
  - body
  - costume
  - cuffia
  - occhialini
  - infradito
  - guantoni
  - cavigliera
  - cellulare
  - smartwatch
  - cronometro
  - contapassi
  - abbonamento
  - chiavi
  - portafoglio
  - sapone
  - docciaschiuma
  - balsamo
  - spugna
  - salviette
  - beauty case
  - profumo
  - snack
  - sali minerali
  - creatina

wrong:
  - tapis roulant
  - panca
  - spalliera
  - spogliatoio
