format: 3
clue: È uno strumento di misura
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Strumenti di misurazione, Serve per misurare]
within: [cosa]

familiar:
  - metro
  - righello
  - bilancia
  - termometro
  - orologio
  - cronometro
  - goniometro
  - barometro

entries:
  - squadra
  - riga
  - calibro
  - micrometro
  - livella
  - clessidra
  - meridiana
  - tachimetro
  - contachilometri
  - contapassi
  - contatore
  - altimetro
  - anemometro
  - igrometro
  - pluviometro
  - manometro
  - dinamometro
  - sismografo
  - amperometro
  - voltmetro
  - tester
  - sfigmomanometro
  - saturimetro
  - glucometro
  - etilometro
  - autovelox
  - fonometro
  - telemetro
  - sestante
  - bussola
  - stadera  # ok: spelling
  - misurino
  - contatore Geiger
  - rotella metrica
  - centimetro
  - compasso
  - spessimetro
  - comparatore
  - teodolite
  - tacheometro
  - astrolabio
  - bilancino
  - bascula
  - dosatore
  - caraffa graduata
  - cilindro graduato
  - pipetta
  - contagocce
  - timer
  - cronografo
  - contagiri
  - tassametro
  - parchimetro
  - galvanometro
  - oscilloscopio
  - esposimetro
  - spettrometro
  - densimetro
  - calorimetro
  - pirometro
  - accelerometro
  - profondimetro
  - scandaglio
  - radar
  - flessometro
  - multimetro
  - spirometro
  - pesapersone
