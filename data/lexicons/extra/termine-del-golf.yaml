format: 3
clue: È una parola del golf
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Termini del golf, Ha a che fare con il golf, Termini golfistici]

familiar:
  - buca: {kind: altro}
  - mazza: {kind: altro}
  - pallina: {kind: altro}
  - green: {kind: altro}
  - par
  - swing: {kind: altro}
  - caddie: {kind: altro}
  - bandierina: {kind: altro}
  - birdie
  - tee: {kind: altro}

entries:
  - caddy: {kind: altro}
  - bastone: {kind: altro}
  - ferro: {kind: altro}
  - legno: {kind: altro}
  - ibrido: {kind: altro}
  - driver: {kind: altro}
  - drive: {kind: altro}
  - putt
  - putter: {kind: altro}
  - wedge: {kind: altro}
  - sand wedge
  - pitch: {kind: altro}
  - chip: {kind: altro}
  - approccio: {kind: altro}
  - bogey
  - doppio bogey
  - eagle: {kind: altro}
  - albatross  # ok: spelling
  - hole in one
  - handicap: {kind: altro}
  - bunker: {kind: altro}
  - fairway: {kind: altro}
  - rough
  - ostacolo d'acqua
  - fuori limite
  - campo: {kind: altro}
  - campo pratica
  - percorso: {kind: altro}
  - colpo: {kind: altro}
  - sacca: {kind: altro}
  - guanto: {kind: altro}
  - golf car: {kind: altro}
  - golf cart: {kind: altro}
  - club: {kind: altro}
  - club house: {kind: altro}
  - green fee
  - score: {kind: altro}
  - slice: {kind: altro}
  - hook: {kind: altro}
  - draw
  - fade
  - backswing
  - grip: {kind: altro}
  - stance
  - divot
  - drop: {kind: altro}
  - dogleg
  - fore
  - mulligan: {kind: altro}
  - match play
  - stroke play
  - stableford
  - links
  - marchino: {kind: altro}
  - penalità: {kind: altro}
  - taglio: {kind: altro}
  - bandiera: {kind: altro}
  - golfista: {kind: altro}
  - Open: {kind: altro}
  - Masters: {kind: altro}
  - Ryder Cup: {kind: altro}
