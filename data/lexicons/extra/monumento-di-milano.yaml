format: 3
clue: È un monumento di Milano
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Cose da vedere a Milano, Attrazioni di Milano, Luoghi famosi di Milano]

familiar:
  - Duomo
  - Castello Sforzesco
  - Teatro alla Scala: {kind: monumento}
  - Galleria Vittorio Emanuele
  - Navigli
  - San Siro
  - Madonnina

entries:
  - Scala
  - Galleria
  - Cenacolo: {kind: monumento}
  - Santa Maria delle Grazie
  - Sant'Ambrogio: {kind: monumento}
  - Pinacoteca di Brera
  - Arco della Pace
  - Parco Sempione
  - Bosco Verticale
  - Pirellone: {kind: monumento}
  - Torre Velasca: {kind: monumento}
  - Piazza Gae Aulenti
  - CityLife
  - Colonne di San Lorenzo
  - Palazzo Reale
  - Palazzo Marino
  - Cimitero Monumentale
  - Stazione Centrale
  - Darsena
  - Triennale
  - Via Montenapoleone: {kind: altro}
  - Ambrosiana: {kind: altro}
  - Museo del Novecento
  - Arena Civica
