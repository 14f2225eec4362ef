format: 2
clue: È un documento
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Tipi di documenti, Documenti personali, Documenti e certificati]

familiar:
  - carta d'identità
  - passaporto
  - patente
  - tessera sanitaria
  - codice fiscale
  - certificato di nascita
  - libretto di circolazione

entries:
  - tessera elettorale
  - permesso di soggiorno
  - visto
  - porto d'armi
  - foglio rosa
  - patentino
  - patente nautica
  - brevetto
  - licenza
  - tesserino
  - badge
  - lasciapassare
  - certificato
  - certificato medico
  - certificato di matrimonio
  - certificato di residenza
  - stato di famiglia
  - autocertificazione
  - diploma
  - laurea
  - attestato
  - pagella
  - curriculum
  - contratto
  - testamento
  - rogito
  - atto
  - procura
  - delega
  - polizza
  - fattura
  - ricevuta
  - bolletta
  - busta paga
  - ISEE
  - dichiarazione dei redditi
  - visura
  - verbale
  - denuncia
  - ricetta
  - cartella clinica
  - carta d'imbarco
