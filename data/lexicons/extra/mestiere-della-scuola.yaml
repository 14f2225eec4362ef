format: 3
clue: Lavora a scuola
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Mestieri della scuola, Personale scolastico, Persone che lavorano in una scuola]
within: [mestiere]

familiar:
  - maestro
  - professore
  - bidello
  - preside
  - insegnante
  - segretario

entries:
  - maestra
  - professoressa
  - collaboratore scolastico
  - dirigente scolastico
  - docente
  - supplente
  - insegnante di sostegno
  - educatore
  - vicepreside
  - direttore
  - custode
  - cuoco
  - addetto alla mensa
  - addetto alle pulizie
  - bibliotecario
  - tecnico di laboratorio
  - assistente
  - psicologo
  - pedagogista
  - tutor
  - tirocinante
  - lettore
  - autista dello scuolabus
  - segretaria
  - applicato
  - vicario: {kind: altro}
  - coordinatore
  - rettore
  - portinaio
  - inserviente
  - madrelingua
