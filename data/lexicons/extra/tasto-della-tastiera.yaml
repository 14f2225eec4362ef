format: 3
clue: È un tasto della tastiera del computer
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Tasti della tastiera del PC, Tasti del computer, Tasti della tastiera]

familiar:
  - invio: {aliases: [enter], kind: informatica}
  - spazio: {aliases: [barra spaziatrice], kind: altro}
  - Esc: {aliases: [escape], kind: altro}
  - Canc: {aliases: [cancella, delete], kind: altro}
  - Shift: {aliases: [maiusc, maiuscolo]}
  - Ctrl
  - Alt: {kind: informatica}
  - Tab: {aliases: [tabulazione]}
  - freccia: {kind: altro}

entries:
  - backspace: {kind: altro}
  - Alt Gr
  - Bloc Maiusc: {aliases: [Caps Lock, blocco maiuscole]}
  - Bloc Num: {aliases: [Num Lock]}
  - Bloc Scorr
  - Ins: {aliases: [insert], kind: altro}
  - Home: {kind: informatica}
  - Fine: {aliases: [End], kind: altro}
  - Pag su: {aliases: [pagina su]}
  - Pag giù: {aliases: [pagina giù]}
  - Stamp: {aliases: [Print Screen]}
  - Pausa: {kind: altro}
  - Fn: {aliases: [funzione], kind: altro}
  - Windows: {aliases: [Start], kind: informatica}
  - Command: {aliases: [Cmd]}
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
  - slash: {aliases: [barra], kind: altro}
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
