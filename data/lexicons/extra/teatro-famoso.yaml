format: 3
clue: È un teatro famoso
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Teatri famosi, Teatri celebri, Nomi di teatri]

familiar:
  - La Scala: {aliases: [Scala]}
  - La Fenice: {aliases: [Fenice]}
  - San Carlo: {aliases: [Teatro San Carlo], kind: altro}
  - Ariston: {aliases: [Teatro Ariston], kind: altro}
  - Teatro Massimo: {aliases: [Massimo]}
  - Arena di Verona: {kind: monumento}
  - Opéra di Parigi: {aliases: [Opéra, Opéra Garnier]}
  - Bolshoi: {aliases: [Bolscioi]}

entries:
  - Petruzzelli
  - Teatro Regio: {aliases: [Regio]}
  - Teatro dell'Opera di Roma: {aliases: [Teatro dell'Opera, Costanzi]}
  - Sistina: {aliases: [Teatro Sistina], kind: monumento}
  - Teatro Argentina: {aliases: [Argentina]}
  - Eliseo: {kind: monumento}
  - Brancaccio: {kind: altro}
  - Quirino: {kind: altro}
  - Parioli: {kind: altro}
  - Ambra Jovinelli
  - Teatro Valle
  - Piccolo Teatro: {aliases: [Piccolo]}
  - Arcimboldi: {kind: altro}
  - Teatro Manzoni: {aliases: [Manzoni]}
  - Carlo Felice: {kind: altro}
  - Teatro Bellini: {aliases: [Bellini]}
  - Politeama: {kind: altro}
  - La Pergola: {aliases: [Pergola]}
  - Teatro del Maggio
  - Teatro Verdi: {aliases: [Verdi]}
  - Teatro Comunale di Bologna
  - Teatro Olimpico: {aliases: [Olimpico]}
  - Teatro Farnese
  - Carignano: {kind: monumento}
  - Teatro Goldoni: {aliases: [Goldoni]}
  - Teatro Donizetti
  - Sferisterio: {kind: monumento}
  - Teatro greco di Siracusa
  - Teatro di Taormina
  - Teatro di Marcello
  - Teatro di Epidauro: {aliases: [Epidauro]}
  - Teatro di Dioniso
  - Globe: {aliases: [Globe Theatre], kind: altro}
  - Covent Garden: {aliases: [Royal Opera House]}
  - Royal Albert Hall
  - Metropolitan: {aliases: [Met]}
  - Carnegie Hall
  - Radio City Music Hall
  - Apollo: {kind: altro}
  - Dolby Theatre
  - Opera di Sydney
  - Opera di Vienna: {aliases: [Staatsoper]}
  - Mariinskij
  - Teatro Colón: {aliases: [Colón]}
  - Liceu
  - Teatro Real
  - Olympia: {kind: altro}
  - Comédie-Française  # ok: spelling

disputed:
  - Broadway: {kind: monumento}
  - Moulin Rouge: {kind: monumento}
  - Colosseo: {kind: monumento}
