format: 3
clue: Si fa con lo smartphone
coverage: partial
theme: svago
difficulty: hard
source: model-written
tails: [free]
wordings: [Cose che fai con lo smartphone, Cose che si fanno con il cellulare, Cose che si fanno con il telefono]

familiar:
  - telefonare
  - chattare
  - fotografare
  - giocare
  - navigare
  - ascoltare musica
  - guardare video
  - mandare messaggi
  - pagare
  - selfie

entries:
  - chiamare
  - videochiamare
  - rispondere
  - parlare
  - messaggiare
  - scrivere
  - leggere
  - filmare
  - registrare
  - scattare foto
  - fare foto
  - postare
  - pubblicare
  - condividere
  - commentare
  - mettere like
  - scrollare
  - scaricare
  - inviare
  - cercare
  - comprare
  - ordinare
  - prenotare
  - tradurre
  - calcolare
  - lavorare
  - studiare
  - fare luce
  - mettere la sveglia
  - telefonata
  - chiamata
  - videochiamata
  - messaggio
  - vocale
  - foto
  - video
  - screenshot
  - e-mail
  - ricerca
  - acquisti
