format: 3
clue: È stato commissario tecnico della Nazionale italiana di calcio
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [CT della Nazionale italiana, CT della Nazionale, CT dell'Italia, Commissari tecnici della Nazionale, Allenatori della Nazionale italiana]
within: [personaggio-famoso]

familiar:
  - Marcello Lippi
  - Roberto Mancini
  - Luciano Spalletti
  - Antonio Conte
  - Enzo Bearzot
  - Arrigo Sacchi
  - Giovanni Trapattoni
  - Cesare Prandelli
  - Gennaro Gattuso
  - Dino Zoff

entries:
  - Lippi: {kind: altro}
  - Trap: {kind: altro}
  - Vittorio Pozzo
  - Pozzo: {kind: altro}
  - Ferruccio Valcareggi
  - Valcareggi
  - Azeglio Vicini
  - Vicini
  - Cesare Maldini
  - Maldini: {kind: altro}
  - Roberto Donadoni
  - Gian Piero Ventura
  - Giampiero Ventura
  - Ventura: {kind: altro}
  - Luigi Di Biagio
  - Gigi Di Biagio
  - Edmondo Fabbri
  - Fulvio Bernardini
  - Helenio Herrera
  - Herrera: {kind: altro}
  - Alfredo Foni
  - Giovanni Ferrari
  - Ferrari: {kind: altro}
  - Paolo Mazza
  - Ferruccio Novo
  - Gipo Viani
  - Augusto Rangone
  - Umberto Meazza
  - Lajos Czeizler
