format: 3
clue: È un passo di montagna
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Valichi, Passi montani, Valichi di montagna]

familiar:
  - Stelvio
  - Brennero
  - Gran San Bernardo
  - Sempione
  - Tonale: {kind: altro}
  - Pordoi
  - San Gottardo: {kind: altro}

entries:
  - Gottardo
  - Piccolo San Bernardo
  - Moncenisio
  - Monginevro
  - Fréjus
  - Tenda
  - Spluga
  - Bernina: {kind: altro}
  - Maloja
  - Resia
  - Gavia
  - Mortirolo
  - Sella
  - Gardena: {kind: altro}
  - Falzarego
  - Giau
  - Rolle
  - Fedaia: {kind: altro}
  - Mendola: {kind: altro}
  - Giovo
  - Rombo
  - Aprica
  - Tarvisio
  - Cisa
  - Futa
  - Abetone
  - Giovi
  - Turchino
  - Cadibona
  - Cerreto
  - Raticosa
  - Galibier
  - Izoard
  - Tourmalet
  - Agnello
  - Furka
  - San Bernardino
