format: 3
clue: È un film western
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Western, Film sul Far West, Film di cowboy]
within: [film, cartone-animato]

familiar:
  - "Il buono, il brutto, il cattivo"
  - Per un pugno di dollari
  - Per qualche dollaro in più
  - C'era una volta il West
  - Lo chiamavano Trinità
  - Django: {kind: titolo}
  - Balla coi lupi

entries:
  - Django Unchained
  - Continuavano a chiamarlo Trinità
  - Il mio nome è Nessuno
  - Giù la testa
  - I magnifici sette
  - Ombre rosse
  - Sentieri selvaggi
  - Mezzogiorno di fuoco
  - Un dollaro d'onore
  - Il Grinta
  - Gli spietati
  - Il mucchio selvaggio
  - Butch Cassidy: {kind: titolo}
  - Quel treno per Yuma
  - Sfida all'O.K. Corral
  - Piccolo grande uomo
  - Soldato blu
  - Tombstone: {kind: titolo}
  - The Hateful Eight
  - Revenant
  - Il cavaliere pallido
  - Pronti a morire
  - I quattro dell'Ave Maria
  - The Lone Ranger
  - Rango: {kind: titolo}
