format: 2
clue: È un complemento dell'analisi logica
coverage: partial
theme: parole
difficulty: hard
source: model-written
wordings: [Complementi, Tipi di complementi]

familiar:
  - oggetto
  - specificazione
  - termine
  - luogo
  - tempo
  - modo
  - mezzo
  - causa
  - compagnia

entries:
  - complemento oggetto
  - complemento di termine
  - complemento di luogo
  - complemento di tempo
  - complemento di modo
  - complemento di mezzo
  - complemento di causa
  - complemento di compagnia
  - agente
  - complemento d'agente
  - causa efficiente
  - fine
  - scopo
  - unione
  - stato in luogo
  - moto a luogo
  - moto da luogo
  - moto per luogo
  - argomento
  - materia
  - qualità
  - paragone
  - partitivo  # ok: spelling
  - denominazione
  - origine
  - limitazione
  - età
  - abbondanza
  - privazione
  - vantaggio
  - svantaggio
  - colpa
  - pena
  - prezzo
  - vocazione
  - predicativo
