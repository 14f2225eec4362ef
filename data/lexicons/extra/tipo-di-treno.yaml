format: 3
clue: È un tipo di treno
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Treni, Categorie di treni, Nomi di treni]
within: [cosa]

familiar:
  - regionale
  - Frecciarossa
  - Intercity
  - Italo
  - treno merci
  - treno a vapore
  - alta velocità
  - metropolitana: {kind: veicolo}

entries:
  - Frecciargento
  - Frecciabianca
  - Eurostar
  - Eurocity
  - Pendolino
  - regionale veloce
  - interregionale
  - espresso
  - diretto
  - direttissimo
  - rapido
  - accelerato
  - locale
  - suburbano
  - notturno
  - passeggeri
  - elettrico
  - diesel
  - littorina: {kind: altro}
  - automotrice
  - monorotaia
  - cremagliera
  - levitazione magnetica
  - maglev
  - TGV
  - Shinkansen
  - Orient Express
  - Transiberiana
  - Settebello
  - tradotta
