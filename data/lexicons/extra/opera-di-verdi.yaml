format: 3
clue: È un'opera di Giuseppe Verdi
coverage: common
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Opere di Giuseppe Verdi, Opere di Verdi, Opere verdiane, Opere liriche di Verdi]

familiar:
  - Aida
  - La traviata
  - Rigoletto
  - Nabucco: {aliases: [Nabucodonosor]}
  - Il trovatore
  - Otello
  - Falstaff
  - Macbeth
  - Don Carlo: {aliases: [Don Carlos]}
  - Ernani

entries:
  - Oberto: {aliases: [Oberto conte di San Bonifacio]}
  - Un giorno di regno: {aliases: [Il finto Stanislao]}
  - I Lombardi alla prima crociata: {aliases: [I Lombardi]}
  - I due Foscari
  - Giovanna d'Arco
  - Alzira
  - Attila
  - I masnadieri
  - Jérusalem: {aliases: [Gerusalemme]}
  - Il corsaro
  - La battaglia di Legnano
  - Luisa Miller
  - Stiffelio
  - I vespri siciliani
  - Simon Boccanegra
  - Aroldo
  - Un ballo in maschera
  - La forza del destino
  - Messa da Requiem: {aliases: [Requiem]}

disputed:
  - Va' pensiero

wrong:
  - Tosca
  - La bohème
  - Turandot
  - Madama Butterfly
  - Carmen
  - Il barbiere di Siviglia
  - Norma
