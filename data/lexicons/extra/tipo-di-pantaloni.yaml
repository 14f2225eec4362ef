format: 3
clue: È un tipo di pantaloni
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Pantaloni, Modelli di pantaloni, Tipi di calzoni]

familiar:
  - jeans: {kind: indumento}
  - bermuda
  - pantaloncini
  - leggings
  - tuta
  - a zampa d'elefante
  - salopette
  - pinocchietto

entries:
  - shorts
  - cargo
  - chino
  - skinny
  - slim
  - a palazzo
  - a sigaretta
  - a vita alta
  - a vita bassa
  - alla zuava
  - alla pescatora
  - alla turca
  - capri
  - fuseaux
  - jeggings
  - jogger
  - baggy
  - bootcut
  - culotte
  - ciclisti
  - hot pants
  - gonna pantalone
  - pantacollant
  - calzoncini
  - da sci
  - da equitazione
  - di velluto
  - di lino
  - di pelle
  - mimetici
  - knickerbocker
  - a campana
  - a gamba larga
  - a tubo
  - a cavallo basso
  - flare
  - mom
  - boyfriend
  - regular
  - harem
  - sarouel
  - pantapalazzo
  - cinque tasche
  - brache
  - calzoni
  - da lavoro
  - da trekking
  - da pigiama
  - di fustagno
  - di cotone
  - alla cavallerizza
  - lederhosen
  - bloomers
