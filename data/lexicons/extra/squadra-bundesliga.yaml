format: 3
clue: È una squadra della Bundesliga
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Club della Bundesliga, Squadre del campionato tedesco]
within: [squadra-di-calcio]

familiar:
  - Bayern Monaco
  - Borussia Dortmund
  - Bayer Leverkusen
  - Lipsia: {kind: squadra}

entries:
  - Eintracht Francoforte
  - Stoccarda: {kind: squadra}
  - Wolfsburg: {kind: squadra}
  - Werder Brema
  - Borussia Mönchengladbach
  - Friburgo: {kind: squadra}
  - Hoffenheim: {kind: squadra}
  - Mainz: {kind: squadra}
  - Augsburg: {kind: squadra}
  - Augusta
  - Union Berlino
  - Colonia: {kind: squadra}
  - Amburgo: {kind: squadra}
  - St. Pauli
  - Heidenheim: {kind: squadra}
  - Schalke 04
  - Hertha Berlino
  - Bochum: {kind: squadra}
