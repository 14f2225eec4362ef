format: 2
clue: È un osso
coverage: common
theme: scienza
difficulty: hard
source: model-written
wordings: [Ossa del corpo umano, Ossa dello scheletro, Nomi di ossa, Parti dello scheletro]

familiar:
  - femore
  - tibia
  - perone
  - omero
  - radio
  - ulna
  - cranio
  - costola
  - clavicola
  - scapola
  - vertebra
  - rotula
  - bacino
  - mandibola

entries:
  - teschio
  - costa
  - sterno
  - mascella
  - mascellare
  - zigomo
  - zigomatico
  - falange
  - falangina
  - falangetta
  - carpo  # ok: spelling
  - metacarpo
  - tarso
  - metatarso
  - calcagno
  - astragalo
  - osso sacro
  - coccige
  - ileo
  - ischio
  - pube
  - anca
  - atlante
  - epistrofeo
  - martello
  - incudine
  - staffa
  - ioide
  - frontale
  - parietale
  - temporale
  - occipitale
  - sfenoide
  - etmoide
  - vomere
  - nasale
  - lacrimale
  - palatino
  - scafoide
  - semilunare
  - piramidale
  - pisiforme
  - trapezio
  - trapezoide
  - capitato
  - uncinato
  - cuboide
  - cuneiforme
  - navicolare
  - sesamoide
  - colonna vertebrale
  - gabbia toracica
  - malleolo
  - turbinato

disputed:
  - dente
  - tallone
  - stinco
  - ginocchio
  - gomito
  - caviglia
  - polso
  - nocca
  - osso del collo
  - cervicale
  - setto nasale

wrong:
  - bicipite
  - menisco
  - tendine
