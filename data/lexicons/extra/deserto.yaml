format: 3
clue: È un deserto
coverage: common
theme: geografia
difficulty: hard
source: model-written
wordings: [Deserti del mondo, Deserti famosi, Nomi di deserti]

familiar:
  - Sahara
  - Gobi
  - Kalahari
  - Atacama

entries:
  - deserto del Sahara
  - deserto del Gobi
  - deserto del Kalahari
  - Namib
  - deserto della Namibia
  - Mojave
  - Sonora
  - Chihuahua
  - Negev
  - Sinai
  - deserto Arabico
  - Rub' al-Khali
  - Nefud
  - deserto Siriano
  - deserto Libico
  - deserto Nubiano
  - Thar: {kind: altro}
  - Taklamakan
  - Karakum
  - Kizilkum
  - Gran Deserto Victoria
  - Victoria
  - Gran Deserto Sabbioso
  - Gibson
  - Simpson
  - Tanami
  - Valle della Morte
  - Gran Bacino
  - Wadi Rum
  - Ténéré
  - Dancalia
  - Tabernas
  - Lut
  - Kavir
  - deserto di Giuda
  - deserto Bianco
  - deserto Nero
  - deserto Dipinto
  - Patagonia
  - Sechura
  - Accona
  - Agafay
  - Black Rock

disputed:
  - Antartide
  - Artide
  - Nevada
  - Arizona
  - Outback: {kind: altro}
  - deserto australiano
  - Sahel
  - Piscinas
  - Salar de Uyuni
  - deserto dei Tartari
  - Colorado
