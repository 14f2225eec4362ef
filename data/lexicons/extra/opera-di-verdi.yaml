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
  - Nabucco
  - Il trovatore
  - Otello
  - Falstaff
  - Macbeth
  - Don Carlo
  - Ernani

entries:
  - Nabucodonosor: {kind: altro}
  - Don Carlos
  - Oberto
  - Oberto conte di San Bonifacio
  - Un giorno di regno
  - I Lombardi alla prima crociata
  - I due Foscari
  - Giovanna d'Arco
  - Alzira
  - Attila
  - I masnadieri
  - Jérusalem
  - Gerusalemme: {kind: altro}
  - Il corsaro
  - La battaglia di Legnano
  - Luisa Miller
  - Stiffelio
  - I vespri siciliani
  - Simon Boccanegra
  - Aroldo
  - Un ballo in maschera
  - La forza del destino
  - Messa da Requiem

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
