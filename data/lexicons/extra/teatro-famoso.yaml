format: 3
clue: È un teatro famoso
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Teatri famosi, Teatri celebri, Nomi di teatri]

familiar:
  - La Scala
  - La Fenice
  - San Carlo: {kind: altro}
  - Ariston: {kind: altro}
  - Teatro Massimo
  - Arena di Verona: {kind: monumento}
  - Opéra di Parigi
  - Bolshoi

entries:
  - Scala: {kind: altro}
  - Fenice: {kind: altro}
  - Teatro San Carlo: {kind: altro}
  - Teatro Ariston
  - Massimo: {kind: altro}
  - Bolscioi
  - Petruzzelli
  - Teatro Regio
  - Teatro dell'Opera di Roma
  - Sistina: {kind: monumento}
  - Teatro Sistina
  - Teatro Argentina
  - Eliseo: {kind: monumento}
  - Brancaccio: {kind: altro}
  - Quirino: {kind: altro}
  - Parioli: {kind: altro}
  - Ambra Jovinelli
  - Teatro Valle
  - Piccolo Teatro
  - Arcimboldi: {kind: altro}
  - Teatro Manzoni
  - Carlo Felice: {kind: altro}
  - Teatro Bellini
  - Bellini: {kind: altro}
  - Politeama: {kind: altro}
  - La Pergola
  - Teatro del Maggio
  - Teatro Verdi
  - Teatro Comunale di Bologna
  - Teatro Olimpico
  - Olimpico: {kind: altro}
  - Teatro Farnese
  - Carignano: {kind: monumento}
  - Teatro Goldoni
  - Teatro Donizetti
  - Sferisterio: {kind: monumento}
  - Teatro greco di Siracusa
  - Teatro di Taormina
  - Teatro di Marcello
  - Teatro di Epidauro
  - Epidauro: {kind: altro}
  - Teatro di Dioniso
  - Globe: {kind: altro}
  - Globe Theatre: {kind: altro}
  - Covent Garden
  - Royal Opera House
  - Royal Albert Hall
  - Metropolitan
  - Met
  - Carnegie Hall
  - Radio City Music Hall
  - Apollo: {kind: altro}
  - Dolby Theatre
  - Opera di Sydney
  - Opera di Vienna
  - Staatsoper
  - Mariinskij
  - Teatro Colón
  - Colón: {kind: altro}
  - Liceu
  - Teatro Real
  - Olympia: {kind: altro}
  - Comédie-Française  # ok: spelling

disputed:
  - Broadway: {kind: monumento}
  - Moulin Rouge: {kind: monumento}
  - Colosseo: {kind: monumento}
