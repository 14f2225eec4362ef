format: 2
clue: È un personaggio di Demon Slayer
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Demon Slayer]

familiar:
  - Tanjiro
  - Nezuko
  - Zenitsu
  - Inosuke
  - Muzan
  - Rengoku

entries:
  - Giyu Tomioka
  - Shinobu
  - Tengen
  - Mitsuri
  - Muichiro
  - Obanai
  - Sanemi
  - Gyomei
  - Kanao
  - Genya
  - Akaza
  - Doma
  - Kokushibo
  - Daki
  - Gyutaro
  - Rui
  - Enmu
  - Urokodaki
  - Tamayo
  - Yoriichi
