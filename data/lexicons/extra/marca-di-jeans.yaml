format: 3
clue: È una marca di jeans
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Marchi di jeans, Brand di jeans, Jeans firmati]
within: [marca-di-vestiti]

familiar:
  - Levi's
  - Diesel: {kind: marca}
  - Lee: {kind: marca}
  - Wrangler
  - Replay
  - Guess
  - Calvin Klein: {kind: marca}

entries:
  - Carrera
  - Roy Roger's: {kind: marca}
  - Rifle
  - Gas: {kind: marca}
  - Dondup
  - Jeckerson
  - Jacob Cohën
  - Dsquared2
  - Pepe Jeans
  - G-Star
  - Armani: {kind: marca}
  - Tommy Hilfiger
  - Miss Sixty
  - Energie
  - Meltin' Pot
  - Fiorucci: {kind: marca}
  - El Charro
  - Jesus: {kind: marca}
  - Liu Jo
  - Jack & Jones
  - Only
  - Zara: {kind: marca}
  - Bershka: {kind: marca}
  - Gap
  - Wampum
  - Pop 84
  - Americanino
  - Uniform
  - Siviglia
  - Re-Hash
  - Jaggy
  - Fornarina
  - Take Two
  - Sisley
  - Benetton
  - Trussardi
  - Versace
  - Dolce & Gabbana
  - True Religion
  - Nudie
  - Edwin
  - Mustang
  - Lee Cooper
  - Carhartt
  - Pull & Bear
  - H&M
  - Mango
  - Hollister
