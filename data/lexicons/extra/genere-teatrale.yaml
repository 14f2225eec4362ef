format: 3
clue: È un genere teatrale
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Tipi di spettacoli teatrali, Generi del teatro]

familiar:
  - commedia
  - tragedia
  - dramma
  - musical
  - opera
  - balletto
  - cabaret

entries:
  - opera lirica: {kind: altro}
  - farsa
  - operetta
  - melodramma
  - monologo
  - varietà
  - rivista
  - avanspettacolo
  - commedia dell'arte
  - tragicommedia
  - pantomima
  - mimo
  - prosa
  - satira
  - sceneggiata
  - vaudeville
  - teatro dell'assurdo
  - burattini
  - marionette
  - teatro delle ombre
  - kabuki
  - improvvisazione
  - stand-up
  - recital
