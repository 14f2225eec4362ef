format: 3
clue: È un tasto della tastiera del computer
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Tasti della tastiera del PC, Tasti del computer, Tasti della tastiera]

familiar:
  - invio: {kind: informatica}
  - spazio: {kind: altro}
  - Esc: {kind: altro}
  - Canc: {kind: altro}
  - Shift
  - Ctrl
  - Alt: {kind: informatica}
  - Tab
  - freccia: {kind: altro}

entries:
  - enter: {kind: altro}
  - barra spaziatrice: {kind: altro}
  - escape: {kind: altro}
  - cancella
  - delete
  - maiusc
  - maiuscolo: {kind: altro}
  - tabulazione
  - backspace: {kind: altro}
  - Alt Gr
  - Bloc Maiusc
  - Bloc Num
  - Bloc Scorr
  - Ins: {kind: altro}
  - insert
  - Home: {kind: informatica}
  - Fine: {kind: altro}
  - End: {kind: altro}
  - Pag su
  - Pag giù
  - Stamp
  - Pausa: {kind: altro}
  - Fn: {kind: altro}
  - funzione: {kind: altro}
  - Windows: {kind: informatica}
  - Start: {kind: altro}
  - Command
  - Option
  - menu: {kind: informatica}
  - return
  - F1: {kind: altro}
  - F2
  - F3
  - F4
  - F5
  - F6
  - F7
  - F8: {kind: altro}
  - F9
  - F10
  - F11
  - F12: {kind: altro}
  - freccia su
  - freccia giù
  - freccia destra
  - freccia sinistra
  - punto: {kind: altro}
  - virgola: {kind: altro}
  - punto e virgola: {kind: altro}
  - due punti: {kind: altro}
  - trattino: {kind: altro}
  - underscore: {kind: altro}
  - apostrofo: {kind: altro}
  - virgolette: {kind: altro}
  - chiocciola: {kind: informatica}
  - cancelletto: {kind: informatica}
  - asterisco: {kind: altro}
  - più: {kind: altro}
  - meno: {kind: altro}
  - uguale: {kind: altro}
  - slash: {kind: altro}
  - barra: {kind: altro}
  - backslash
  - parentesi: {kind: altro}
  - punto interrogativo: {kind: altro}
  - punto esclamativo: {kind: altro}
  - percento: {kind: altro}
  - euro: {kind: altro}
  - dollaro: {kind: altro}
  - lettera: {kind: altro}
  - numero: {kind: altro}
  - volume: {kind: altro}
