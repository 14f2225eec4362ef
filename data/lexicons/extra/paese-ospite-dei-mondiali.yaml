format: 3
clue: È un paese che ha ospitato i Mondiali di calcio
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Paesi che hanno ospitato i Mondiali di calcio, Nazioni che hanno ospitato i Mondiali, Paesi organizzatori dei Mondiali di calcio, Paesi ospitanti dei Mondiali di calcio]
within: [nazione]

familiar:
  - Italia: {kind: nazione}
  - Brasile
  - Germania: {kind: nazione}
  - Francia: {kind: nazione}
  - Qatar
  - Russia: {kind: nazione}
  - Sudafrica: {kind: nazione}
  - Stati Uniti: {kind: nazione}
  - Messico: {kind: nazione}
  - Spagna: {kind: nazione}

entries:
  - Germania Ovest: {kind: altro}
  - Uruguay
  - Svizzera: {kind: nazione}
  - Svezia
  - Cile
  - Inghilterra
  - Argentina: {kind: nazione}
  - Giappone
  - Corea del Sud: {kind: nazione}
  - Corea: {kind: altro}
  - Canada

disputed:
  - Regno Unito
  - Marocco
  - Portogallo: {kind: nazione}
  - Arabia Saudita: {kind: nazione}
  - Paraguay
  - Cina: {kind: nazione}
  - Australia
  - Nuova Zelanda
