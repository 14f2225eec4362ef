format: 3
clue: Si trova nello zaino di scuola
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Cose nello zaino, Cose nella cartella, Si mette nello zaino, Cose che si portano a scuola, Materiale scolastico, Materiale per la scuola, Occorrente per la scuola, Materiale che si usa a scuola, Corredo scolastico]
within: [cosa]

familiar:
  - libro
  - quaderno
  - astuccio
  - diario
  - merenda
  - penna
  - matita
  - gomma
  - righello
  - borraccia

entries:
  - calcolatrice
  - compasso
  - squadra
  - goniometro
  - temperino
  - temperamatite
  - pennarello
  - pastello
  - evidenziatore
  - colla
  - forbici
  - album da disegno
  - cartellina
  - raccoglitore
  - foglio
  - dizionario
  - atlante
  - sussidiario
  - antologia
  - eserciziario
  - libretto delle giustificazioni
  - fazzoletti
  - bottiglietta
  - succo di frutta: {kind: altro}
  - panino
  - merendina
  - tovaglietta
  - chiavi
  - cellulare
  - telefono
  - tablet
  - cuffie
  - portafoglio
  - ombrello
  - flauto
  - scarpe da ginnastica
  - tuta
  - grembiule
  - figurine
  - bianchetto
  - scotch
  - compiti
  - appunti
  - quadernone
  - agenda
  - abbonamento
  - zaino
  - cartella
  - biro
  - correttore
  - riga
  - foglio protocollo
  - bloc-notes
  - post-it
  - copertina
  - etichetta
  - nastro adesivo
  - spillatrice
  - graffetta
  - portamine
  - mine
  - stilografica
  - cartuccia
  - tempere
  - acquerelli
  - pennello
  - colori
  - cartoncino
  - carta millimetrata
  - regoli
  - abaco
  - acqua
  - giustificazione
  - libretto
  - computer
  - chiavetta USB
  - occhiali
  - vocabolario
  - manuale
  - rubrica
  - blocco
  - album
  - portalistini
  - segnalibro
  - gessetti
  - squadretta
  - normografo
  - taglierino
  - pongo
  - tavolozza
  - pagella
  - verifica
  - ricerca
  - orario
  - spartito
  - auricolari
  - caricabatterie
  - badge
  - portachiavi
  - salviette
  - igienizzante
  - mascherina
  - cerotti
  - felpa
  - k-way
  - cappello
  - sacca
  - thermos
  - portamerenda
  - frutta
  - mela
  - banana
  - cracker
  - biscotti
  - brioche
  - focaccia
  - caramelle

disputed:
  - giacca
  - soldi
  - gesso
  - cancellino
