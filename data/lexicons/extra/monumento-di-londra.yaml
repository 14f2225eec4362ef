format: 3
clue: È un monumento di Londra
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Cose da vedere a Londra, Attrazioni di Londra, Luoghi famosi di Londra]

familiar:
  - Big Ben
  - Buckingham Palace: {kind: monumento}
  - Tower Bridge
  - London Eye
  - Torre di Londra
  - Abbazia di Westminster

entries:
  - British Museum
  - National Gallery
  - Tate Modern
  - Trafalgar Square
  - Piccadilly Circus
  - Hyde Park
  - Saint Paul
  - Cattedrale di San Paolo
  - London Bridge
  - Millennium Bridge
  - Shard
  - Gherkin
  - Madame Tussauds
  - Covent Garden
  - Camden Town
  - Notting Hill: {kind: altro}
  - Portobello Road
  - Soho
  - Oxford Street
  - Harrods
  - Kensington Palace
  - Downing Street
  - Abbey Road
  - Greenwich
  - Wembley
  - Tamigi
  - Museo di Storia Naturale
  - Globe Theatre
  - Royal Albert Hall
  - King's Cross
  - Parlamento
  - Marble Arch
