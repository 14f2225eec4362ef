format: 3
clue: È stato commissario tecnico della Nazionale italiana di calcio
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [CT della Nazionale italiana, CT della Nazionale, CT dell'Italia, Commissari tecnici della Nazionale, Allenatori della Nazionale italiana]
within: [personaggio-famoso]

familiar:
  - Marcello Lippi: {aliases: [Lippi]}
  - Roberto Mancini
  - Luciano Spalletti
  - Antonio Conte
  - Enzo Bearzot
  - Arrigo Sacchi
  - Giovanni Trapattoni: {aliases: [Trap]}
  - Cesare Prandelli
  - Gennaro Gattuso
  - Dino Zoff

entries:
  - Vittorio Pozzo: {aliases: [Pozzo]}
  - Ferruccio Valcareggi: {aliases: [Valcareggi]}
  - Azeglio Vicini: {aliases: [Vicini]}
  - Cesare Maldini: {aliases: [Maldini]}
  - Roberto Donadoni
  - Gian Piero Ventura: {aliases: [Giampiero Ventura, Ventura]}
  - Luigi Di Biagio: {aliases: [Gigi Di Biagio]}
  - Edmondo Fabbri: {aliases: [Fabbri]}
  - Fulvio Bernardini
  - Helenio Herrera: {aliases: [Herrera]}
  - Alfredo Foni
  - Giovanni Ferrari: {aliases: [Ferrari]}
  - Paolo Mazza: {aliases: [Mazza]}
  - Ferruccio Novo: {aliases: [Novo]}
  - Gipo Viani: {aliases: [Viani]}
  - Augusto Rangone: {aliases: [Rangone]}
  - Umberto Meazza: {aliases: [Meazza]}
  - Lajos Czeizler: {aliases: [Czeizler]}
