format: 3
clue: Fa pensare al Medioevo
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Cose del Medioevo, Nel Medioevo, Cose medievali]

familiar:
  - castello
  - cavaliere
  - spada
  - armatura
  - re
  - scudo
  - dama
  - torre
  - ponte levatoio
  - giullare
  - peste

entries:
  - regina
  - principe
  - principessa
  - imperatore
  - papa
  - feudatario
  - vassallo
  - servo della gleba
  - scudiero
  - paggio
  - arciere
  - menestrello
  - monaco
  - amanuense
  - mercante
  - fabbro
  - strega
  - crociato
  - templare
  - feudo
  - feudalesimo
  - crociata
  - torneo
  - giostra
  - duello
  - assedio
  - inquisizione
  - rogo
  - comune
  - borgo
  - mura
  - fossato
  - monastero
  - abbazia
  - cattedrale
  - elmo
  - lancia
  - arco
  - balestra
  - mazza
  - catapulta
  - cavallo
  - stemma
  - corona
  - trono
  - pergamena
  - Carlo Magno
  - Dante
