format: 3
clue: È un film con Alberto Sordi
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Filmografia di Alberto Sordi, Film di Sordi]
within: [film, cartone-animato]

familiar:
  - Il marchese del Grillo
  - Un americano a Roma
  - Il medico della mutua
  - Il vigile
  - La grande guerra

entries:
  - I vitelloni
  - Lo sceicco bianco
  - Un borghese piccolo piccolo
  - Il tassinaro
  - Il vedovo
  - Una vita difficile
  - Tutti a casa
  - Il conte Max
  - Polvere di stelle
  - Lo scopone scientifico
  - Detenuto in attesa di giudizio
  - Finché c'è guerra c'è speranza
  - Fumo di Londra
  - Il malato immaginario
  - L'avaro
  - In viaggio con papà
  - Io e Caterina
  - Il boom
  - Mafioso
  - Il maestro di Vigevano
  - "Dove vai in vacanza?"
