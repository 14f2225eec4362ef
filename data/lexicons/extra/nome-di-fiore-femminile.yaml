format: 3
clue: È un nome di donna che è anche un fiore
coverage: partial
theme: parole
difficulty: hard
source: model-written
wordings: [Nomi di donna che sono fiori, Nomi femminili di fiori, Nomi femminili floreali]
within: [nome-femminile, fiore]

familiar:
  - Rosa: {kind: nome}
  - Margherita: {kind: nome}
  - Viola: {kind: nome}
  - Iris: {kind: nome}
  - Dalia: {kind: nome}
  - Erica: {kind: nome}
  - Violetta: {kind: nome}
  - Camelia: {kind: nome}

entries:
  - Ortensia: {kind: nome}
  - Gelsomina
  - Giacinta: {kind: nome}
  - Veronica: {kind: nome}
  - Azalea: {kind: nome}
  - Magnolia: {kind: nome}
  - Mimosa: {kind: nome}
  - Gardenia: {kind: nome}
  - Petunia: {kind: nome}
  - Orchidea: {kind: nome}
  - Lavanda: {kind: nome}
  - Ginestra: {kind: nome}
  - Genziana: {kind: nome}
  - Primula: {kind: nome}
  - Peonia: {kind: nome}
  - Melissa: {kind: nome}
  - Angelica: {kind: nome}
  - Dafne: {kind: nome}
  - Malva: {kind: nome}
  - Amarilli: {kind: nome}
  - Altea: {kind: nome}
  - Artemisia: {kind: nome}
  - Verbena: {kind: nome}
  - Fiordaliso: {kind: nome}
  - Jasmine: {kind: nome}
  - Lilia: {kind: nome}
  - Lily: {kind: nome}
  - Daisy: {kind: nome}
  - Narcisa
  - Calla: {kind: altro}
  - Lilla: {kind: nome}
  - Mirta
  - Pervinca: {kind: nome}

disputed:
  - Flora: {kind: nome}
  - Fiorella: {kind: nome}
  - Gigliola
  - Liliana
  - Susanna: {kind: nome}
  - Iolanda
  - Rosalia: {kind: nome}
  - Erika
