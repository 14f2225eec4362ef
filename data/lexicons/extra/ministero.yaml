format: 2
clue: È un ministero
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Ministeri italiani, Ministeri del governo]

familiar:
  - Istruzione
  - Interno
  - Esteri
  - Salute
  - Difesa
  - Giustizia
  - Economia

entries:
  - Interni
  - Sanità
  - Finanze
  - Tesoro
  - Lavoro
  - Cultura
  - Ambiente
  - Agricoltura
  - Trasporti
  - Infrastrutture
  - Turismo
  - Università
  - Ricerca
  - Sviluppo economico
  - Imprese e Made in Italy
  - Sport
  - Famiglia
  - Pari opportunità
  - Pubblica amministrazione
  - Disabilità
  - Affari regionali
  - Affari europei
  - Rapporti con il Parlamento
  - Riforme
