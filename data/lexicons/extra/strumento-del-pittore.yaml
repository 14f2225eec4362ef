format: 3
clue: Serve per dipingere
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Strumenti del pittore, Attrezzi del pittore, Cose per dipingere, Lo usa il pittore, Materiale per la pittura, Materiale per dipingere]
within: [cosa]

familiar:
  - pennello
  - tela
  - tavolozza
  - colori
  - cavalletto
  - tempere
  - acquerelli
  - matita
  - foglio

entries:
  - colori a olio
  - acrilici
  - pastelli
  - carboncino
  - sanguigna
  - gessetti
  - china
  - pennarelli
  - pigmento
  - vernice
  - smalto
  - tubetto
  - spatola
  - spugna
  - rullo
  - aerografo
  - bomboletta
  - stencil
  - trementina
  - acquaragia
  - diluente
  - olio di lino
  - fissativo
  - gesso
  - acqua
  - barattolo
  - bicchiere
  - straccio
  - grembiule
  - gomma
  - sfumino
  - album
  - cartoncino
  - telaio
  - cornice
  - manichino
  - sgabello
  - pittura
  - guazzo
  - inchiostro
  - colori a dita
  - pastelli a cera
  - pastelli a olio
  - pennino
  - tampone
  - raschietto
  - carta
  - cartone
  - tavola
  - blocco
  - solvente
  - fissatore
  - colla
  - nastro di carta
  - vaschetta
  - secchio
  - camice
  - dita
  - modella
