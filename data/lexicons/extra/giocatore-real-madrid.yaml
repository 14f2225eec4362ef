format: 3
clue: È un giocatore del Real Madrid
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Calciatori del Real Madrid, Giocatori del Real]
within: [campione-dello-sport]

familiar:
  - Cristiano Ronaldo
  - Kylian Mbappé
  - Zinedine Zidane
  - Karim Benzema
  - Luka Modrić
  - Sergio Ramos
  - Vinícius
  - Jude Bellingham

entries:
  - Raúl: {kind: sportivo}
  - Casillas
  - Roberto Carlos
  - Figo
  - Beckham
  - Kaká
  - Bale: {kind: sportivo}
  - Kroos
  - Casemiro
  - Marcelo: {kind: sportivo}
  - Carvajal
  - Varane
  - Pepe: {kind: sportivo}
  - Courtois: {kind: sportivo}
  - Navas
  - Valverde: {kind: sportivo}
  - Rodrygo
  - Camavinga
  - Tchouaméni
  - Rüdiger: {kind: sportivo}
  - Alaba: {kind: sportivo}
  - Militão
  - Arda Güler
  - Hazard: {kind: sportivo}
  - Isco
  - Asensio
  - James Rodríguez
  - Özil: {kind: sportivo}
  - Di María: {kind: sportivo}
  - Xabi Alonso
  - Higuaín
  - Morata: {kind: sportivo}
  - Cannavaro
  - Cassano: {kind: sportivo}
  - Van Nistelrooy
  - Robben
  - Owen: {kind: sportivo}
  - Guti
  - Hierro: {kind: sportivo}
  - Seedorf
  - Butragueño: {kind: sportivo}
  - Di Stéfano: {kind: sportivo}
  - Puskás
