format: 2
clue: Serve per comunicare
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Mezzi di comunicazione, Modi per comunicare, Strumenti di comunicazione, Cose per comunicare]

familiar:
  - telefono
  - cellulare
  - televisione
  - radio
  - lettera
  - e-mail
  - internet
  - giornale
  - computer
  - messaggio
  - WhatsApp

entries:
  - smartphone
  - TV
  - SMS
  - posta
  - cartolina
  - biglietto
  - telegramma
  - telegrafo
  - fax
  - telex
  - citofono
  - walkie-talkie
  - ricetrasmittente
  - cercapersone
  - megafono
  - microfono
  - altoparlante
  - tablet
  - satellite
  - chat
  - videochiamata
  - social network
  - blog
  - podcast
  - Facebook
  - Instagram
  - Telegram
  - Skype
  - rivista
  - libro
  - stampa
  - cinema
  - manifesto
  - volantino
  - cartello
  - pubblicità
  - voce
  - parola
  - scrittura
  - gesti
  - sguardo
  - lingua dei segni
  - Braille
  - codice Morse
  - segnali di fumo
  - piccione viaggiatore
  - tam-tam
  - bandiere
  - fischio
  - emoji
