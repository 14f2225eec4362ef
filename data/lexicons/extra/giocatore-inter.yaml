format: 3
clue: È un giocatore dell'Inter
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Calciatori dell'Inter, Giocatori interisti, Giocatori dell'Inter di ieri e di oggi]
within: [campione-dello-sport]

familiar:
  - Javier Zanetti
  - Lautaro Martínez
  - Ronaldo: {kind: sportivo}
  - Nicolò Barella
  - Diego Milito
  - Giuseppe Meazza
  - Romelu Lukaku
  - Christian Vieri

entries:
  - Bastoni: {kind: sportivo}
  - Dimarco: {kind: sportivo}
  - Çalhanoğlu: {kind: sportivo}
  - Thuram
  - Sommer: {kind: sportivo}
  - Dumfries: {kind: sportivo}
  - Acerbi: {kind: sportivo}
  - De Vrij
  - Darmian
  - Mkhitaryan: {kind: sportivo}
  - Frattesi: {kind: sportivo}
  - Pavard: {kind: sportivo}
  - Zieliński: {kind: sportivo}
  - Bisseck
  - Pio Esposito
  - Džeko
  - Brozović: {kind: sportivo}
  - Perišić: {kind: sportivo}
  - Škriniar: {kind: sportivo}
  - Handanović: {kind: sportivo}
  - Onana: {kind: sportivo}
  - Hakimi: {kind: sportivo}
  - Eriksen: {kind: sportivo}
  - Icardi: {kind: sportivo}
  - Palacio: {kind: sportivo}
  - Eto'o
  - Sneijder
  - Cambiasso: {kind: sportivo}
  - Stanković: {kind: sportivo}
  - Maicon
  - Samuel: {kind: sportivo}
  - Lúcio: {kind: sportivo}
  - Chivu: {kind: sportivo}
  - Júlio César
  - Materazzi: {kind: sportivo}
  - Córdoba: {kind: sportivo}
  - Toldo
  - Adriano: {kind: sportivo}
  - Recoba: {kind: sportivo}
  - Ibrahimović
  - Figo
  - Balotelli: {kind: sportivo}
  - Crespo
  - Baggio: {kind: sportivo}
  - Zamorano: {kind: sportivo}
  - Simeone: {kind: sportivo}
  - Djorkaeff: {kind: sportivo}
  - Pagliuca
  - Bergomi: {kind: sportivo}
  - Zenga: {kind: sportivo}
  - Matthäus
  - Brehme: {kind: sportivo}
  - Klinsmann: {kind: sportivo}
  - Berti: {kind: sportivo}
  - Altobelli: {kind: sportivo}
  - Rummenigge: {kind: sportivo}
  - Oriali: {kind: sportivo}
  - Facchetti: {kind: sportivo}
  - Mazzola: {kind: sportivo}
  - Suárez: {kind: sportivo}
  - Corso: {kind: sportivo}
  - Burgnich
  - Boninsegna
