format: 3
clue: È una canzone degli 883
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani degli 883, Successi degli 883, Canzoni di Max Pezzali]
within: [canzone]

familiar:
  - Hanno ucciso l'Uomo Ragno
  - Come mai
  - Sei un mito
  - Gli anni
  - Nord sud ovest est
  - La regola dell'amico

entries:
  - Con un deca
  - Tieni il tempo
  - Una canzone d'amore
  - Nessun rimpianto
  - Rotta per casa di Dio
  - La dura legge del gol
  - Io ci sarò
  - Nella notte
  - Non me la menare
  - S'inkazza
  - Weekend
  - Senza averti qui
  - Ti sento vivere
  - Grazie mille
  - Viaggio al centro del mondo
  - La regina del Celebrità
  - Bella vera
  - La lunga estate caldissima
  - Come deve andare
  - Nient'altro che noi
  - Se tornerai
  - Il grande incubo
  - Lo strano percorso
  - Il mondo insieme a te
  - Sei fantastica
  - L'universo tranne noi
