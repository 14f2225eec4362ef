format: 3
clue: Si porta al collo
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Cose che si portano al collo, Si indossa al collo, Si mette al collo, Accessori per il collo]
within: [cosa]

familiar:
  - collana
  - sciarpa
  - cravatta
  - foulard
  - papillon
  - medaglia
  - fischietto
  - bavaglino
  - ciondolo
  - collare
  - girocollo
  - rosario

entries:
  - catenina
  - catena
  - collier
  - pendente
  - medaglione
  - medaglietta
  - perle
  - croce
  - crocifisso
  - amuleto
  - farfallino
  - fazzoletto
  - bandana
  - scaldacollo
  - pashmina
  - stola
  - scialle
  - boa
  - colletto
  - collarino
  - ghirlanda
  - badge
  - stetoscopio
  - macchina fotografica
  - binocolo
  - cuffie
  - campanaccio
