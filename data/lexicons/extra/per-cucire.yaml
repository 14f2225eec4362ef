format: 3
clue: Serve per cucire
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Cose per cucire, Attrezzi del sarto, Strumenti della sarta, Kit da cucito, Articoli per il cucito, Occorrente per cucire]
within: [cosa]

familiar:
  - ago
  - filo
  - forbici
  - ditale
  - spillo
  - macchina da cucire
  - stoffa
  - bottone
  - metro

entries:
  - tessuto
  - rocchetto
  - spoletta
  - bobina
  - puntaspilli
  - gessetto
  - cartamodello
  - manichino
  - infila-ago
  - taglia-asole
  - spilla da balia
  - cerniera
  - zip
  - elastico
  - nastro
  - fettuccia
  - sbieco
  - velcro
  - toppa
  - fodera
  - pizzo
  - gancetto
  - automatico
  - ferro da stiro
  - squadra
  - riga
  - rotella
  - tagliacuci
  - telaio
  - uovo da rammendo
  - cotone
  - lana
  - gomitolo
  - uncinetto
  - ferri: {kind: attrezzo}
  - carta velina
  - spagnoletta
  - matassa
  - filato
  - refe
  - imbastitura
  - gesso
  - centimetro
  - righello
  - forbicine
  - punteruolo
  - lesina
  - piedino
  - crochet
  - navetta
  - ricamatrice
  - tombolo
  - tela
  - scampolo
  - merletto
  - passamaneria
  - cordoncino
  - teletta
  - asse da stiro
  - cesoie
