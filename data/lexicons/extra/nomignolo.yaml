format: 2
clue: È un nomignolo affettuoso
coverage: partial
theme: parole
difficulty: hard
source: model-written
wordings: [Vezzeggiativi, Soprannomi da innamorati, Nomignoli, Modi di chiamare la persona amata, Soprannomi affettuosi, Nomignoli tra innamorati]

familiar:
  - amore
  - tesoro
  - cucciolo
  - piccolo
  - stella
  - caro
  - cuore
  - gioia
  - principessa
  - patatino
  - topolino

entries:
  - piccola
  - cara
  - patatina
  - topolina
  - amore mio
  - amorino
  - tesorino
  - tesoruccio
  - stellina
  - cuoricino
  - dolcezza
  - bellezza
  - splendore
  - vita mia
  - anima mia
  - angelo
  - angioletto
  - sole
  - luce dei miei occhi
  - principe
  - bimbo
  - bimba
  - bambolina
  - pupa
  - baby
  - honey
  - darling
  - ciccio
  - ciccia
  - ciccino
  - cicci
  - cocco
  - cocca
  - chicco
  - chicca
  - tato
  - tata
  - pucci
  - micio
  - micia
  - micetto
  - gattino
  - pulcino
  - passerotto
  - piccioncino
  - orsetto
  - orsacchiotto
  - coniglietto
  - cerbiatto
  - scricciolo
  - pulce
  - farfallina
  - patata
  - biscottino
  - pasticcino
  - zuccherino
  - cioccolatino
  - fragolina
  - polpetta
  - trottolino
  - batuffolo
  - fiorellino
  - campione
