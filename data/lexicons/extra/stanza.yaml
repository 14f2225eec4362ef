format: 3
clue: È una stanza della casa
coverage: common
theme: luoghi
difficulty: hard
source: model-written
wordings: [Stanze, Locali di una casa, Ambienti della casa, Vani di un appartamento]
within: [parte-della-casa]

familiar:
  - cucina
  - bagno
  - camera da letto
  - salotto
  - soggiorno
  - sala da pranzo
  - studio
  - cameretta
  - ripostiglio
  - corridoio
  - ingresso: {kind: stanza}
  - cantina
  - soffitta

entries:
  - camera
  - sgabuzzino
  - sala
  - salone
  - tinello
  - cucinino
  - cucinotto
  - dispensa
  - lavanderia
  - stireria
  - taverna
  - tavernetta
  - mansarda
  - solaio
  - sottotetto
  - garage
  - box
  - autorimessa
  - veranda
  - anticamera
  - atrio
  - vestibolo
  - disimpegno
  - antibagno
  - gabinetto
  - toilette
  - cabina armadio
  - guardaroba
  - spogliatoio
  - camera degli ospiti
  - camera matrimoniale
  - stanza dei giochi
  - sala hobby
  - biblioteca
  - ufficio
  - seminterrato
  - scantinato
  - sottoscala
  - stanzino
  - locale caldaia
  - living
  - salottino
  - boudoir

disputed:
  - balcone
  - terrazza
  - terrazzo
  - soppalco
  - palestra
  - sauna
  - laboratorio
  - angolo cottura
  - pianerottolo
  - scale
  - portico
  - loggia
  - serra
  - attico
  - legnaia
  - giardino
  - cortile
  - piscina
  - sala cinema
  - hall
