format: 3
clue: È una parte del treno
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Componenti di un treno, Pezzi del treno]
within: [cosa]

familiar:
  - locomotiva
  - vagone
  - ruota
  - sedile
  - finestrino
  - porta
  - scompartimento
  - motore

entries:
  - carrozza
  - motrice
  - locomotore
  - cabina di guida
  - vagone letto
  - vagone ristorante
  - carro merci
  - bagagliaio: {kind: altro}
  - cuccetta
  - corridoio
  - bagno
  - toilette
  - portabagagli
  - tavolino
  - predellino
  - vestibolo
  - mantice
  - gancio
  - respingente
  - carrello
  - asse
  - freno
  - freno di emergenza
  - pantografo
  - caldaia
  - fumaiolo
  - tender
  - biella
  - stantuffo
  - fischio
  - faro
  - testa
  - coda
  - prima classe
  - seconda classe
  - altoparlante
  - cabina
  - vettura
  - automotrice
  - convoglio
  - muso
  - tetto
  - telaio
  - sospensione
  - sala montata
  - boccola
  - cisterna
  - pianale
  - cappelliera
  - poltrona
  - bracciolo
  - maniglia
  - tendina
  - gradino
  - sportello
  - ritirata
  - carrozza bar
  - sirena
  - fanale
  - ciminiera
  - pistone
  - focolare
