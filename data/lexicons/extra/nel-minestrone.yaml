format: 3
clue: Si mette nel minestrone
coverage: partial
theme: cibo
difficulty: hard
source: model-written
tails: [thing]
wordings: [Ingredienti del minestrone, Verdure del minestrone]
within: [cosa]

familiar:
  - carota
  - patata: {kind: verdura}
  - zucchina
  - fagioli
  - piselli
  - sedano
  - cipolla: {kind: verdura}
  - pomodoro: {kind: verdura}

entries:
  - zucca: {kind: verdura}
  - verza
  - cavolo
  - cavolo nero: {kind: verdura}
  - cavolfiore
  - broccoli
  - spinaci
  - bietola
  - porro: {kind: verdura}
  - fagiolini
  - ceci
  - lenticchie
  - fave
  - aglio
  - prezzemolo
  - basilico
  - rosmarino
  - alloro
  - acqua
  - brodo
  - dado
  - sale
  - pepe
  - olio
  - pasta
  - riso
  - farro
  - orzo
  - parmigiano
  - crosta di parmigiano
  - pancetta
  - lardo
  - pesto
  - crostini
  - rapa
