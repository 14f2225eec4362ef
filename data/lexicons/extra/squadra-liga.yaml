format: 3
clue: È una squadra della Liga
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Club della Liga spagnola, Squadre del campionato spagnolo]
within: [squadra-di-calcio]

familiar:
  - Real Madrid
  - Barcellona: {kind: squadra}
  - Atletico Madrid
  - Siviglia: {kind: squadra}
  - Valencia: {kind: squadra}

entries:
  - Villarreal: {kind: squadra}
  - Betis: {kind: squadra}
  - Athletic Bilbao
  - Real Sociedad
  - Celta Vigo
  - Espanyol
  - Getafe: {kind: squadra}
  - Girona: {kind: squadra}
  - Osasuna
  - Maiorca: {kind: squadra}
  - Rayo Vallecano
  - Alavés
  - Levante: {kind: squadra}
  - Elche: {kind: squadra}
  - Oviedo: {kind: squadra}
  - Las Palmas: {kind: squadra}
  - Valladolid: {kind: squadra}
  - Leganés: {kind: squadra}

disputed:
  - Deportivo La Coruña
  - Malaga: {kind: squadra}
  - Granada: {kind: squadra}
  - Cadice: {kind: squadra}
  - Saragozza: {kind: squadra}
  - Almería: {kind: squadra}
  - Eibar: {kind: squadra}
