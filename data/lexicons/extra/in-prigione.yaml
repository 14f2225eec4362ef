format: 2
clue: Si trova in prigione
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [In carcere, In galera]

familiar:
  - cella
  - sbarre
  - detenuto
  - guardia
  - manette
  - chiavi
  - branda
  - ladro

entries:
  - carcerato
  - prigioniero
  - secondino
  - letto a castello
  - materasso
  - coperta
  - gabinetto
  - lavandino
  - doccia
  - sgabello
  - mensa
  - vassoio
  - cortile
  - ora d'aria
  - parlatorio
  - infermeria
  - biblioteca
  - cappella
  - palestra
  - isolamento
  - muro
  - cancello
  - filo spinato
  - torretta
  - faro
  - telecamera
  - allarme
  - serratura
  - lucchetto
  - spioncino
  - catena
  - palla al piede
  - divisa
  - manganello
  - lima
  - direttore
  - avvocato
  - cappellano
  - criminale
  - assassino
  - ergastolano
  - agente
  - poliziotto
  - carceriere
  - sentinella
  - galeotto
  - condannato
  - rapinatore
  - mafioso
  - truffatore
  - delinquente
  - boss
  - psicologo
  - educatore
  - medico
  - letto
  - cuscino
  - lenzuola
  - water
  - bagno
  - tavolo
  - sedia
  - armadietto
  - televisore
  - gavetta
  - rancio
  - sigarette
  - carte
  - lettere
  - foto
  - telefono
  - finestra
  - grata
  - inferriata
  - corridoio
  - braccio: {kind: altro}
  - recinzione
  - cucina
  - lavanderia
  - laboratorio
  - sirena: {kind: altro}
  - pistola
  - tuta
  - uniforme
  - pesi
