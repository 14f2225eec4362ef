format: 3
clue: È un mestiere di una volta
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Mestieri antichi, Mestieri scomparsi, Vecchi mestieri, Lavori del passato]
within: [mestiere]

familiar:
  - arrotino
  - spazzacamino
  - maniscalco
  - calzolaio
  - mugnaio
  - fabbro
  - lavandaia
  - lattaio
  - lustrascarpe
  - cocchiere

entries:
  - ciabattino
  - ombrellaio
  - stagnino
  - bottaio
  - cestaio
  - impagliatore
  - cordaio
  - carbonaio
  - carrettiere
  - sellaio
  - materassaio
  - cardatore
  - filatrice
  - tessitore
  - tintore
  - conciatore
  - ricamatrice: {kind: altro}
  - cappellaio
  - vasaio
  - scalpellino
  - lampionaio
  - acquaiolo
  - straccivendolo
  - rigattiere
  - strillone
  - banditore
  - cantastorie
  - giullare
  - menestrello
  - campanaro
  - scrivano
  - amanuense
  - scriba
  - speziale
  - cerusico
  - alchimista
  - levatrice
  - balia: {kind: mestiere}
  - mondina
  - mezzadro
  - pastore: {kind: mestiere}
  - contadino
  - oste
  - locandiere
  - fiammiferaia: {kind: altro}
  - telegrafista
  - centralinista
  - dattilografa
  - bigliettaio
  - casellante
  - guardiano del faro
  - boia
  - scudiero
  - gladiatore
  - falegname
  - sarto
