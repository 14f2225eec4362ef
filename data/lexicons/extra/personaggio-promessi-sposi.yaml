format: 3
clue: È un personaggio dei Promessi Sposi
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Protagonisti dei Promessi Sposi, Chi c'è nei Promessi sposi]

familiar:
  - Renzo
  - Lucia
  - Don Abbondio
  - Don Rodrigo
  - Fra Cristoforo
  - Innominato
  - Perpetua
  - Monaca di Monza
  - Agnese
  - Azzeccagarbugli
  - bravi

entries:
  - Renzo Tramaglino
  - Lucia Mondella
  - Abbondio
  - Cristoforo
  - Lodovico
  - Gertrude
  - Griso
  - Nibbio
  - Cardinale Borromeo
  - Federigo Borromeo
  - Federico Borromeo: {kind: altro}
  - Borromeo
  - Conte Attilio
  - Attilio
  - Conte Zio
  - Egidio
  - Tonio
  - Gervaso
  - Menico
  - Bortolo
  - Fra Galdino
  - Fra Fazio
  - Don Ferrante
  - Donna Prassede
  - Ferrer
  - Cecilia
  - madre di Cecilia
  - Ambrogio
  - Bettina
  - sarto: {kind: altro}
  - oste: {kind: altro}
  - podestà
  - padre provinciale
  - monatti  # ok: spelling
  - Padre Felice
  - Grignapoco
  - Don Gonzalo
  - vicario di provvisione
  - principe padre
