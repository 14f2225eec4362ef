format: 3
clue: È un personaggio di Naruto
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Nomi dei personaggi di Naruto]
within: [personaggio-dei-cartoni]

familiar:
  - Naruto
  - Sasuke
  - Sakura
  - Kakashi
  - Hinata
  - Itachi
  - Gaara
  - Jiraiya

entries:
  - Orochimaru
  - Tsunade
  - Madara
  - Obito
  - Tobi
  - Minato
  - Kushina
  - Shikamaru
  - Choji
  - Ino
  - Rock Lee
  - Neji
  - Tenten
  - Gai
  - Kiba
  - Akamaru
  - Shino
  - Sai
  - Yamato
  - Iruka
  - Asuma
  - Kurenai
  - Hiruzen
  - Hashirama
  - Tobirama
  - Danzo
  - Kabuto
  - Pain
  - Nagato
  - Konan
  - Deidara
  - Sasori
  - Kisame
  - Hidan
  - Kakuzu
  - Zetsu
  - Zabuza
  - Haku
  - Temari
  - Kankuro
  - Killer Bee
  - Kurama
  - Kaguya
  - Konohamaru
  - Boruto
