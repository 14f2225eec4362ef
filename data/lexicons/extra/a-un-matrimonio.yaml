format: 2
clue: Si vede a un matrimonio
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Alle nozze, Ha a che fare con il matrimonio]

familiar:
  - sposa
  - sposo
  - fedi
  - bouquet
  - torta
  - confetti
  - abito da sposa
  - velo
  - riso
  - testimone
  - bomboniera
  - invitati
  - prete

entries:
  - anelli
  - chiesa
  - altare
  - municipio
  - sindaco
  - damigella
  - paggetto
  - genitori
  - suocera
  - parenti
  - amici
  - fotografo
  - wedding planner
  - cameriere
  - fiori
  - petali
  - strascico
  - giarrettiera
  - smoking
  - cravatta
  - tacchi
  - cuscino
  - partecipazione
  - invito
  - lista nozze
  - regalo
  - busta
  - promesse
  - firma
  - bacio
  - lacrime
  - applauso
  - marcia nuziale
  - organo
  - campane
  - colombe
  - limousine
  - auto d'epoca
  - carrozza
  - ricevimento
  - banchetto
  - buffet
  - ristorante
  - menù
  - segnaposto
  - centrotavola
  - brindisi
  - spumante
  - discorso
  - ballo
  - musica
  - DJ
  - scherzi
  - palloncini
  - fuochi d'artificio
  - luna di miele
