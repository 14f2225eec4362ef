format: 2
clue: Si trova al cinema
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
tails: [thing]
wordings: [Cose in una sala cinematografica]

familiar:
  - schermo
  - popcorn
  - poltrona
  - biglietto
  - film
  - proiettore
  - bibita
  - occhiali 3D
  - spettatore

entries:
  - sala
  - cassa
  - biglietteria
  - botteghino
  - cassiere
  - maschera
  - locandina
  - manifesto
  - poster
  - trailer
  - pubblicità
  - pellicola
  - altoparlante
  - bar
  - patatine
  - caramella
  - nachos
  - gelato
  - Coca-Cola
  - acqua
  - cannuccia
  - bicchiere
  - portabicchieri
  - bracciolo
  - sedia
  - fila
  - scale
  - corridoio
  - bagno
  - uscita di sicurezza
  - estintore
  - luci
  - buio
  - tenda
  - moquette
  - cestino
  - pubblico
  - proiezionista
  - intervallo
  - titoli di coda
  - sottotitoli
  - rialzo
  - posto
  - casse
  - altoparlanti
  - sipario
  - caramelle
  - portabicchiere
  - platea
  - galleria
  - attore
  - maxischermo
  - telo
  - poltroncina
  - sedile
  - bigliettaio
  - gente
  - bambini
  - coppiette
  - coda
  - ingresso
  - atrio
  - uscita
  - porta
  - gradini
  - toilette
  - snack
  - cioccolatini
  - liquirizia
  - noccioline
  - hot dog
  - aranciata
  - caffè
  - cartellone
  - bobina
  - audio
  - musica
  - documentario
  - aria condizionata
  - torcia
  - silenzio
  - risate
  - applausi
