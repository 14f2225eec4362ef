format: 3
clue: È una fiction della Rai
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Fiction Rai, Serie TV della Rai, Serie Rai]
within: [serie-tv]

familiar:
  - Don Matteo
  - Il commissario Montalbano
  - Un medico in famiglia
  - Che Dio ci aiuti
  - Doc: {kind: titolo}
  - Mare fuori
  - Un posto al sole
  - L'amica geniale
  - Un passo dal cielo

entries:
  - Doc - Nelle tue mani: {kind: altro}
  - Il maresciallo Rocca
  - Il paradiso delle signore
  - Imma Tataranni
  - Rocco Schiavone
  - L'ispettore Coliandro
  - I bastardi di Pizzofalcone
  - Il commissario Ricciardi
  - Mina Settembre
  - Le indagini di Lolita Lobosco
  - Blanca
  - Màkari
  - Un professore
  - L'allieva
  - Braccialetti rossi
  - Provaci ancora prof
  - Tutti pazzi per amore
  - Una grande famiglia
  - È arrivata la felicità
  - La piovra
  - Incantesimo
  - Commesse
  - Capri
  - Orgoglio
  - Gente di mare
  - La squadra
  - Il giovane Montalbano
  - I Medici
  - La porta rossa
  - Nero a metà
  - Cuori
  - Sandokan
  - Linda e il brigadiere
  - Raccontami
  - Terra ribelle
  - Questo nostro amore
  - La dama velata
  - Non dirlo al mio capo
  - Il cacciatore
  - Vivi e lascia vivere
  - La Compagnia del Cigno
  - Fiori sopra l'inferno
  - Rex
  - Ho sposato uno sbirro
  - Il commissario Manara
