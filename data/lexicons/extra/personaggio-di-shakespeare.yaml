format: 3
clue: È un personaggio di Shakespeare
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Personaggi shakespeariani, Protagonisti delle opere di Shakespeare]

familiar:
  - Romeo
  - Giulietta
  - Amleto
  - Otello
  - Macbeth
  - Desdemona
  - Ofelia
  - Re Lear: {kind: altro}
  - Iago

entries:
  - Mercuzio
  - Tebaldo
  - Benvolio
  - Frate Lorenzo
  - Polonio
  - Orazio
  - Laerte
  - Claudio
  - Gertrude
  - Yorick
  - Rosencrantz
  - Guildenstern
  - Cassio
  - Lady Macbeth
  - Banquo
  - Macduff
  - Duncan
  - Cordelia
  - Shylock
  - Porzia
  - Antonio
  - Bassanio
  - Prospero
  - Ariel: {kind: personaggio}
  - Calibano
  - Miranda
  - Puck
  - Oberon
  - Titania
  - Ermia
  - Lisandro
  - Falstaff
  - Caterina
  - Petruccio
  - Beatrice
  - Benedetto
  - Viola
  - Malvolio
  - Bruto: {kind: personaggio}
  - Giulio Cesare: {kind: personaggio}
  - Cleopatra
  - Riccardo III
