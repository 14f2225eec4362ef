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
  - libretto
  - tessera
  - carta di soggiorno
  - green card
  - salvacondotto
  - nulla osta
  - autorizzazione
  - permesso
  - liberatoria
  - atto di nascita
  - certificato di morte
  - casellario giudiziale
  - fedina penale
  - libretto universitario
  - libretto sanitario
  - foglio di via
  - congedo
  - assicurazione
  - certificato di proprietà
  - bolla di accompagnamento
  - scontrino
  - preventivo
  - bilancio
  - estratto conto
  - cedolino
  - certificazione unica
  - DURC
  - referto
  - impegnativa
  - perizia
  - sentenza
  - mandato
  - querela
  - decreto
  - ordinanza
  - statuto
  - trattato
  - circolare
  - modulo
  - giustificazione
  - garanzia
  - planimetria
