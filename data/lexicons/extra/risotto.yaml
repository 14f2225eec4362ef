format: 2
clue: È un tipo di risotto
coverage: partial
theme: cibo
difficulty: hard
source: model-written
wordings: [Risotti, Ricette di risotto, Gusti di risotto]

familiar:
  - alla milanese
  - ai funghi
  - alla pescatora
  - alla zucca
  - agli asparagi
  - al radicchio
  - alla parmigiana

entries:
  - giallo
  - ai frutti di mare
  - ai porcini
  - al tartufo
  - al nero di seppia
  - ai quattro formaggi
  - alla salsiccia
  - alla monzese
  - al Barolo
  - all'Amarone
  - allo champagne
  - al prosecco
  - al limone
  - alle fragole
  - ai mirtilli
  - al pomodoro
  - ai carciofi
  - alle zucchine
  - ai piselli
  - risi e bisi
  - agli spinaci
  - alle ortiche
  - alle erbette
  - primavera
  - alle verdure
  - ai gamberi
  - alla crema di scampi
  - al salmone
  - al pesce persico
  - al gorgonzola
  - pere e taleggio
  - al Castelmagno
  - alla pilota
  - all'isolana
  - con l'ossobuco
  - allo speck
  - alla barbabietola
  - panissa
  - alla marinara
  - alle vongole
  - alle cozze
  - agli scampi
  - alle seppie
  - all'astice
  - al granchio
  - di gò
  - alla trevigiana
  - al Taleggio
  - alla fonduta
  - al vino rosso
  - alla birra
  - alle pere
  - alle mele
  - all'arancia
  - alle noci: {kind: altro}
  - al pistacchio
  - cacio e pepe
