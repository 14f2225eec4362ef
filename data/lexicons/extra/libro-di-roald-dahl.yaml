format: 3
clue: È un libro di Roald Dahl
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Romanzi di Roald Dahl, Storie di Roald Dahl]
within: [libro]

familiar:
  - La fabbrica di cioccolato
  - Matilde: {kind: titolo}
  - Il GGG
  - Le streghe
  - Gli Sporcelli

entries:
  - James e la pesca gigante
  - "Furbo, il signor Volpe"
  - Il grande ascensore di cristallo
  - La magica medicina
  - Il dito magico
  - Danny il campione del mondo
  - Boy
  - In solitario
  - Agura Trat
  - Il coccodrillo Enorme
  - "Io, la giraffa e il pellicano"
  - Minipin
  - Versi perversi
