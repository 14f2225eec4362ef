format: 3
clue: È un mestiere dello spettacolo
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Lavori nel mondo dello spettacolo, Professioni dello spettacolo, Mestieri del cinema e della TV]
within: [mestiere]

familiar:
  - attore
  - cantante
  - ballerino
  - regista
  - presentatore
  - musicista
  - comico
  - cameraman
  - truccatore
  - produttore

entries:
  - conduttore
  - sceneggiatore
  - scenografo
  - costumista
  - coreografo
  - doppiatore
  - montatore
  - fonico
  - tecnico delle luci
  - direttore della fotografia
  - operatore: {kind: mestiere}
  - macchinista
  - attrezzista
  - microfonista
  - rumorista
  - ciacchista
  - aiuto regista
  - comparsa
  - controfigura
  - stuntman
  - suggeritore
  - autore
  - drammaturgo
  - compositore
  - direttore d'orchestra
  - corista
  - DJ
  - speaker
  - showgirl
  - valletta
  - velina
  - imitatore
  - cabarettista
  - mimo
  - mago
  - prestigiatore
  - clown
  - acrobata
  - giocoliere
  - trapezista
  - domatore
  - burattinaio
  - ventriloquo
  - animatore
  - modella
  - agente
  - impresario
  - parrucchiere
  - attrice
  - cantautore
  - rapper
  - tenore
  - soprano
  - baritono
  - pianista
  - chitarrista
  - batterista
  - violinista
  - bassista
  - orchestrale
  - paroliere
  - arrangiatore
  - discografico
  - manager
  - sarto
  - trovarobe
  - figurante
  - cascatore
  - soubrette
  - showman
  - intrattenitore
  - annunciatrice
  - opinionista
  - inviato
  - telecronista
  - commediografo
  - illusionista
  - trasformista
  - pagliaccio
  - equilibrista
  - funambolo
  - contorsionista
  - mangiafuoco
  - marionettista
  - puparo
  - cantastorie
  - étoile
  - vocalist
