format: 2
clue: Fa pensare a Capodanno
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Cose di Capodanno, Si vede a Capodanno, La notte di San Silvestro, Cose dell'ultimo dell'anno]

familiar:
  - fuochi d'artificio
  - spumante
  - lenticchie
  - cotechino
  - brindisi
  - cenone
  - conto alla rovescia
  - mezzanotte
  - botti
  - zampone

entries:
  - petardi
  - stelline
  - champagne
  - prosecco
  - tappo
  - calice
  - panettone
  - pandoro
  - uva
  - melagrana
  - frutta secca
  - mutande rosse
  - vischio
  - bacio
  - auguri
  - buoni propositi
  - oroscopo
  - calendario
  - orologio
  - veglione
  - festa
  - trenino
  - ballo
  - musica
  - concerto
  - piazza
  - tombola
  - cappellino
  - trombetta
  - coriandoli
  - paillettes
  - lanterne
  - discorso del Presidente
  - San Silvestro
  - anno nuovo
  - gennaio
  - amici
  - countdown
  - bollicine
  - bottiglia
  - bicchiere
  - cena
  - dicembre
  - inverno
  - freddo
  - neve
  - rosso
  - lustrini
  - bengala
  - discoteca
  - karaoke
  - famiglia
  - fortuna
  - carte
  - torrone
  - salmone
  - ostriche
  - alba
  - agenda
  - valzer
  - allegria
  - spettacolo
